import type { ReactElement } from "react";
import type { QueueReport } from "@/api/types";
import { formatDuration, formatMs, formatNumber } from "@/components/format";
import { PlayerLink } from "@/components/player-link";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { sum } from "@/engine";

const CLASS_NAMES: Record<QueueReport["backlog"][number]["class"], string> = {
  checks: "Builds and checks",
  tests: "Test matches",
  gates: "Boss duels",
  events: "Finals, marks and tournaments",
  ranking: "Ranking matches",
  comparisons: "Comparisons",
  house: "House bots' matches",
};

export function Queue({ report }: { report: QueueReport }): ReactElement {
  const { workers, running, backlog, meanJobMs, secondsToEmpty } = report;
  const total = sum(backlog.map(({ jobs }) => jobs));
  const wait = secondsToEmpty === null ? "Never" : formatDuration(secondsToEmpty);
  const figures = [
    total === 0 ? ["The queue is", "Empty"] : ["Empty in about", wait],
    ["Jobs to do", formatNumber(total)],
    ["Workers", formatNumber(workers)],
    ["A job takes", formatMs(meanJobMs)],
  ];
  return (
    <div className="space-y-6">
      {workers === 0 && <Notice tone="bad">There is no worker, so nothing is being played.</Notice>}
      <dl className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        {figures.map(([name, value]) => (
          <div key={name} className="tile p-4">
            <dt className="eyebrow">{name}</dt>
            <dd className="text-2xl font-extrabold tabular-nums sm:text-4xl">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="grid grid-cols-1 gap-6 lg:grid-cols-2">
        <Panel title="Waiting">
          <ol className="space-y-2">
            {backlog.map(({ class: name, jobs }) => (
              <li key={name} className="grid grid-cols-[3fr_2fr_3.5rem] items-center gap-3">
                {CLASS_NAMES[name]}
                <progress aria-hidden="true" value={jobs} max={total || 1} className="progress" />
                <b className="text-right font-mono">{formatNumber(jobs)}</b>
              </li>
            ))}
          </ol>
          <p className="text-sm text-muted">
            Served from the top. The counts include the matches that new bots will probably need,
            and leave out paused ladders and a tournament's later rounds.
          </p>
        </Panel>
        <Panel title="With the workers">
          {running.length === 0 && <p className="text-muted">Nothing is being built or played.</p>}
          <ul className="divide-y-2">
            {running.map(({ kind, id, class: name, player }) => (
              <li key={`${kind} ${id}`} className="flex justify-between gap-3 py-2">
                <PlayerLink player={player} />
                <span className="text-right text-muted">{CLASS_NAMES[name]}</span>
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </div>
  );
}
