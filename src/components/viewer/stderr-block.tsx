import type { ReactElement } from "react";
import { CodeBlock } from "../ui/code-block";
import type { PreparedMatch } from "./prepared-match";
import { stderrAt } from "./stderr";

interface Props {
  match: PreparedMatch;
  turn: number;
  seat: number;
}

/** One bot's stderr on one turn, or why that is missing. */
export function StderrBlock({ match, turn, seat }: Props): ReactElement {
  const log = match.replay.players?.[seat]?.stderr ?? [];
  if (log.length === 0 && !match.isStderrKept) {
    return <Missing>No longer kept: stderr is deleted when a match gets old.</Missing>;
  }
  const text = stderrAt(log, turn);
  if (text === null) {
    return (
      <Missing>Not kept: a match keeps 128 KB of stderr, from its first and last turns.</Missing>
    );
  }
  return <CodeBlock isCompact label={`Stderr of ${match.names[seat]}`} text={text} />;
}

function Missing({ children }: { children: string }): ReactElement {
  return <p className="rounded-lg bg-well p-2 text-xs text-muted italic">{children}</p>;
}

/** Stands right under the board, and keeps its height from turn to turn. */
export function StderrStrip(props: Props): ReactElement {
  return (
    <section
      aria-label="Your stderr"
      className="panel grid h-28 grid-cols-1 grid-rows-[auto_minmax(0,1fr)] gap-1 p-2"
    >
      <h2 className="eyebrow px-1">Your stderr</h2>
      {props.turn === 0 ? (
        <Missing>Play, or step forward, to see what your bot prints.</Missing>
      ) : (
        <StderrBlock {...props} />
      )}
    </section>
  );
}
