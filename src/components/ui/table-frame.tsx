import type { ReactElement, ReactNode } from "react";
import { classes } from "./classes";

interface Props {
  label: string;
  /** Scrolls up and down too, so that a long table leaves what follows it in reach. */
  isCapped?: boolean;
  children: ReactNode;
}

/** Lets a table that is wider than the page scroll by itself. */
export function TableFrame({ label, isCapped, children }: Props): ReactElement {
  return (
    <figure
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className={classes("panel relative overflow-auto", isCapped && "max-h-[75dvh]")}
    >
      {children}
    </figure>
  );
}
