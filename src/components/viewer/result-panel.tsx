import { Crosshair, Flag, Trophy } from "lucide-react";
import { memo, type ReactElement } from "react";
import { at, endOfStderr, explainOutcome, type Fault, resultUnitOf, spellVerdict } from "@/engine";
import { formatNumber } from "../format";
import { CodeBlock } from "../ui/code-block";
import { SeatMark } from "../ui/seat-mark";
import { Tag } from "../ui/tag";
import { FAULT_PHRASES } from "../wording";
import { headline, isCrowded, type PreparedMatch, spellNames } from "./prepared-match";
import { formatScore } from "./scores";
import type { Send } from "./use-playback";

interface Props {
  match: PreparedMatch;
  send: Send;
}

export const ResultPanel = memo(function ResultPanel({ match, send }: Props): ReactElement {
  const { names, replay, game } = match;
  const { scores, ranks, faults, causes, verdicts } = replay.result;
  const Icon = ranks.some((rank) => rank > 1) ? Trophy : Flag;
  const seats = [...faults.entries()];
  if (isCrowded(match)) seats.sort(([a], [b]) => at(ranks, a) - at(ranks, b));
  return (
    <section aria-label="Result" className="panel space-y-2 p-4">
      <h2 className="flex items-center gap-2 text-xl font-extrabold wrap-anywhere">
        <Icon size={20} className="text-accent" />
        {headline(match)}
      </h2>
      <p className="text-sm text-muted wrap-anywhere">
        {spellNames(explainOutcome(game.view, replay.result), replay, names)}
      </p>
      {seats.map(([seat, fault]) => (
        <div key={seat} className="space-y-2 text-sm">
          <p className="flex items-center gap-2">
            {isCrowded(match) && <Place ranks={ranks} seat={seat} />}
            <SeatMark seat={seat} />
            <span className="grow wrap-anywhere">
              <b>{names[seat]}</b> {causes?.[seat]}{" "}
              {verdicts?.[seat] && <Tag>{spellVerdict(verdicts[seat])}</Tag>}
            </span>
            <span className="max-w-3/5 shrink-0 text-right tabular-nums wrap-anywhere">
              {formatScore(at(scores, seat))} {resultUnitOf(game.view, scores[seat])}
            </span>
          </p>
          {fault && <FaultReport match={match} send={send} seat={seat} fault={fault} />}
        </div>
      ))}
    </section>
  );
});

/** "2", or "=2" for a place that is shared. */
function Place({ ranks, seat }: { ranks: number[]; seat: number }): ReactElement {
  const isShared = ranks.filter((rank) => rank === ranks[seat]).length > 1;
  return (
    <span className="w-[2ch] shrink-0 text-right font-mono text-muted">
      {isShared && "="}
      {ranks[seat]}
    </span>
  );
}

function FaultReport({
  match,
  send,
  seat,
  fault,
}: Props & { seat: number; fault: Fault }): ReactElement {
  const stderr = match.replay.players?.[seat]?.stderr ?? [];
  const lastLines = endOfStderr(stderr);
  return (
    <div className="space-y-2 rounded-xl bg-bad-soft p-3 wrap-anywhere">
      <p className="font-bold">
        It {FAULT_PHRASES[fault.kind]} on turn {formatNumber(fault.turn)}.
      </p>
      <p>{fault.detail}</p>
      {fault.kind === "crash" && lastLines && (
        <CodeBlock isCompact opensAtEnd label="The end of its stderr" text={lastLines} />
      )}
      <button
        type="button"
        className="button button-small"
        onClick={() => send({ kind: "show", turn: fault.turn })}
      >
        <Crosshair size={15} /> Jump to the fault
      </button>
    </div>
  );
}
