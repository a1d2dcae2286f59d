import type { ReactElement, ReactNode } from "react";
import { classes } from "./classes";

interface Props {
  /** Names the block for screen readers. */
  label: string;
  text: ReactNode;
  /** Wraps long lines and uses small type, for a narrow column. */
  isCompact?: boolean;
  /** Starts scrolled to the last line. */
  opensAtEnd?: boolean;
  /** Stands to the left of the text, line by line, and is not selected with it. */
  gutter?: string;
}

/** Text from a bot, a compiler or a source file, exactly as it is. */
export function CodeBlock({ label, text, isCompact, opensAtEnd, gutter }: Props): ReactElement {
  return (
    <figure
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className={classes(
        "flex items-start gap-4 overflow-auto bg-well",
        opensAtEnd && "flex-col-reverse",
        isCompact ? "max-h-32 rounded-lg p-2 text-xs" : "max-h-96 rounded-xl p-4 text-[0.8125rem]",
      )}
    >
      {gutter && (
        <pre aria-hidden="true" className="text-right text-muted select-none">
          {gutter}
        </pre>
      )}
      <pre className={classes(isCompact && "whitespace-pre-wrap wrap-anywhere")}>
        {text || <i className="text-muted">nothing</i>}
      </pre>
    </figure>
  );
}
