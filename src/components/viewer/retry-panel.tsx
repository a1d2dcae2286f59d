import { RotateCcw } from "lucide-react";
import { type ReactElement, useState } from "react";
import { at } from "@/engine";
import { CodeBlock } from "../ui/code-block";
import { CopyButton } from "../ui/copy-button";
import { SeatMark } from "../ui/seat-mark";

export interface OwnSeat {
  seat: number;
  /** The editor, set up to play this match again. */
  againUrl: string;
}

interface Props {
  /** The first is chosen to begin with. */
  ownSeats: OwnSeat[];
  /** By seat. */
  names: string[];
}

/** The ways to try a match of one's own again. */
export function RetryPanel({ ownSeats, names }: Props): ReactElement {
  const [{ seat, againUrl }, choose] = useState(at(ownSeats, 0));
  const command = `botladder repro ${location.origin}${location.pathname} BOT --seat ${seat}`;
  return (
    <section aria-label="Try again" className="panel space-y-3 p-4">
      {ownSeats.length > 1 && (
        <fieldset className="flex min-w-0 flex-wrap items-center gap-1.5">
          <legend className="eyebrow float-left mr-1.5">In place of</legend>
          {ownSeats.map((own) => (
            <button
              key={own.seat}
              type="button"
              aria-pressed={own.seat === seat}
              onClick={() => choose(own)}
              className="chip min-h-8 max-w-full"
            >
              <SeatMark seat={own.seat} />
              <span className="truncate">{names[own.seat]}</span>
            </button>
          ))}
        </fieldset>
      )}
      <a href={againUrl} className="button max-w-full py-1">
        <RotateCcw size={17} /> Play this match again with my draft
      </a>
      <details className="space-y-2 text-sm">
        <summary className="leading-6 font-semibold text-muted">Debug it on my own machine</summary>
        <p>
          Put your bot's file in place of <code>BOT</code>. It gets this match's input with no
          clock, and you see the first answer that differs.
        </p>
        <CodeBlock isCompact label="The command" text={command} />
        <CopyButton label="Copy the command" text={command} />
      </details>
    </section>
  );
}
