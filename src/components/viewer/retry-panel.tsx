import { RotateCcw } from "lucide-react";
import type { ReactElement } from "react";
import { CodeBlock } from "../ui/code-block";
import { CopyButton } from "../ui/copy-button";

export interface OwnSeat {
  seat: number;
  /** The editor, set up to play this match again. */
  againUrl: string;
}

/** The ways to try a match of one's own again. */
export function RetryPanel({ seat, againUrl }: OwnSeat): ReactElement {
  const command = `botladder repro ${location.origin}${location.pathname} BOT --seat ${seat}`;
  return (
    <section aria-label="Try again" className="panel space-y-3 p-4">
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
