import type { ReactElement, ReactNode } from "react";
import { classes } from "./classes";

const TONES = {
  plain: "bg-line text-ink",
  sun: "bg-sun text-on-sun",
  good: "bg-good-soft text-good",
  bad: "bg-bad-soft text-bad",
} as const;

export type TagTone = keyof typeof TONES;

export function Tag({
  tone = "plain",
  children,
}: {
  tone?: TagTone;
  children: ReactNode;
}): ReactElement {
  const shape =
    "inline-flex shrink-0 items-center gap-1 rounded-md px-1.5 py-0.5 text-xs font-bold";
  return <span className={classes(shape, TONES[tone])}>{children}</span>;
}
