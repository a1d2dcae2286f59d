import { memo, type ReactElement } from "react";
import { formatMs, formatNumber } from "../format";
import { CodeBlock } from "../ui/code-block";
import { SeatMark } from "../ui/seat-mark";
import { Tag } from "../ui/tag";
import { FAULT_PHRASES } from "../wording";
import type { Screening } from "./screening";

interface Props {
  screening: Screening;
  turn: number;
}

/** What each bot read, answered and logged on one turn. */
export const TurnPanel = memo(function TurnPanel({ screening, turn }: Props): ReactElement {
  return (
    <section className="panel space-y-3 p-4">
      <h2 className="eyebrow">{turn === 0 ? "The start" : `Turn ${formatNumber(turn)}`}</h2>
      {turn === 0 ? (
        <p className="text-sm text-muted">Play, or step forward, to see what the bots answer.</p>
      ) : (
        [...screening.names.keys()].map((seat) => (
          <SeatTurn key={seat} screening={screening} turn={turn} seat={seat} />
        ))
      )}
    </section>
  );
});

function SeatTurn({ screening, turn, seat }: Props & { seat: number }): ReactElement {
  const { names, replay, prompts } = screening;
  const name = names[seat];
  const reply = replay.turns[turn - 1]?.[seat];
  const answer = reply?.fault?.partial ?? reply?.lines?.join("\n") ?? "";
  const input = prompts[turn - 1]?.find((prompt) => prompt.seat === seat)?.input;
  const stderr = replay.players?.[seat]?.stderr?.filter((entry) => entry.turn === turn) ?? [];
  return (
    <div className="space-y-1.5">
      <h3 className="flex items-center gap-2 text-sm font-bold">
        <SeatMark seat={seat} />
        <span className="grow truncate">{name}</span>
        {reply?.fault && <Tag tone="bad">{FAULT_PHRASES[reply.fault.kind]}</Tag>}
        <span className="shrink-0 font-mono text-xs font-normal text-muted">
          {reply ? formatMs(reply.ms) : "not asked"}
        </span>
      </h3>
      <CodeBlock isCompact label={`Answer of ${name}`} text={answer} />
      {stderr.length > 0 && (
        <>
          <p className="text-xs font-semibold text-muted">Stderr, hidden from other players</p>
          <CodeBlock
            isCompact
            label={`Stderr of ${name}`}
            text={stderr.map(({ text }) => text).join("")}
          />
        </>
      )}
      <details className="space-y-1.5">
        <summary className="text-xs leading-6 font-semibold text-muted">Input</summary>
        <CodeBlock isCompact label={`Input of ${name}`} text={input ?? ""} />
      </details>
    </div>
  );
}
