"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { client } from "@/api/client";
import type { Breakdown, SubmissionSummary } from "@/api/types";
import { gamePath } from "../addresses";
import { formatNumber, formatPercent } from "../format";
import { PlayerLink } from "../player-link";
import { Link } from "../ui/link";
import { Notice } from "../ui/notice";
import { SeatMark } from "../ui/seat-mark";
import { useRequest } from "../use-request";
import { SEAT_NAMES } from "../wording";
import { OPPONENTS_SHOWN, type Outline } from "./outline";
import { RatingHistory } from "./rating-history";

type Tally = Omit<Breakdown["bySeat"][number], "seat">;

interface Props {
  bot: Pick<SubmissionSummary, "id" | "game" | "ladder" | "version">;
  outline: Outline;
}

/** How a bot has done in its rated matches, and the ways to those that went wrong. */
export function Results({ bot, outline }: Props): ReactElement {
  const { stints, bySeat, byOpponent, moreOpponents } = outline;
  if (stints.length === 0) return <p className="text-muted">It has played no rated match yet.</p>;
  const matchesWith = (result: string): string =>
    gamePath(bot, "/matches", { submission: bot.id, result });
  return (
    <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
      <RatingHistory stints={stints} />
      <section className="panel space-y-3 p-4">
        <h3 className="sr-only">Results of version {bot.version}</h3>
        <Table title={`v${bot.version} by seat`}>
          {bySeat.map(({ seat, ...tally }) => (
            <Row key={seat} tally={tally}>
              <span className="flex items-center gap-2">
                <SeatMark seat={seat} /> {SEAT_NAMES[seat]}
              </span>
            </Row>
          ))}
        </Table>
        <Opponents title="By opponent" opponents={byOpponent} />
        {moreOpponents > 0 && <MoreOpponents key={bot.id} id={bot.id} count={moreOpponents} />}
        <p className="flex flex-wrap gap-2">
          <Link href={matchesWith("loss")} className="button button-small">
            See its losses
          </Link>
          <Link href={matchesWith("fault")} className="button button-small">
            See its faults
          </Link>
        </p>
      </section>
    </div>
  );
}

/** They are fetched when they are asked for, as they would take longer than the rest of the page. */
function MoreOpponents({ id, count }: { id: number; count: number }): ReactElement {
  const [opponents, setOpponents] = useState<Breakdown["byOpponent"]>();
  const { send, problem } = useRequest();
  const load = (): void =>
    send(async () => {
      const { byOpponent } = await client.submissions.breakdown.query({ id });
      setOpponents(byOpponent.slice(OPPONENTS_SHOWN));
    });
  return (
    <details onToggle={({ currentTarget }) => currentTarget.open && load()}>
      <summary className="text-sm leading-6 font-semibold text-muted">{count} more</summary>
      {problem && <Notice tone="bad">{problem.message}</Notice>}
      {opponents && <Opponents title="Opponent" opponents={opponents} />}
    </details>
  );
}

function Opponents({
  title,
  opponents,
}: {
  title: string;
  opponents: Breakdown["byOpponent"];
}): ReactElement {
  return (
    <Table title={title}>
      {opponents.map(({ player, ...tally }) => (
        <Row key={player.id} tally={tally}>
          <PlayerLink player={player} />
        </Row>
      ))}
    </Table>
  );
}

function Table({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <table className="rows table-fixed text-sm [&_:is(td,th)]:px-0 [&_:is(td,th)]:py-1.5">
      <thead>
        <tr>
          <th>{title}</th>
          <th className="w-20 text-right sm:w-28">
            <abbr title="Won, drawn, lost" className="no-underline">
              W–D–L
            </abbr>
          </th>
          <th className="w-16 text-right">Faults</th>
          <th className="w-12 text-right sm:w-36">
            <span className="max-sm:sr-only">Win </span>rate
          </th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

function Row({ tally, children }: { tally: Tally; children: ReactNode }): ReactElement {
  const { wins, draws, losses, faults } = tally;
  return (
    <tr>
      <th scope="row">{children}</th>
      <td className="text-right">{[wins, draws, losses].join("–")}</td>
      <td className="text-right">{formatNumber(faults)}</td>
      <td>
        <span className="flex items-center justify-end gap-2">
          <span className="flex h-2 w-20 overflow-hidden rounded-full max-sm:hidden">
            <span className="bg-good" style={{ flexGrow: wins }} />
            <span className="bg-line" style={{ flexGrow: draws }} />
            <span className="bg-bad" style={{ flexGrow: losses }} />
          </span>
          <b className="w-9 text-right">
            {formatPercent((wins + draws / 2) / (wins + draws + losses))}
          </b>
        </span>
      </td>
    </tr>
  );
}
