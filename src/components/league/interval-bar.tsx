import type { ReactElement } from "react";

interface Props {
  value: number;
  interval: readonly [number, number];
  /** The values at the bar's two ends. */
  scale: readonly [number, number];
  /** What a value is measured against. */
  level: number;
}

/** A picture of figures that stand beside it as text. */
export function IntervalBar({
  value,
  interval: [low, high],
  scale: [from, to],
  level,
}: Props): ReactElement {
  const place = (point: number): string => `${(100 * (point - from)) / (to - from || 1)}%`;
  return (
    <svg aria-hidden="true" className="h-5 w-full min-w-28 overflow-visible">
      <line x1={place(level)} x2={place(level)} y1="0" y2="100%" className="stroke-muted" />
      <line
        x1={place(low)}
        x2={place(high)}
        y1="50%"
        y2="50%"
        strokeWidth={6}
        strokeLinecap="round"
        className="stroke-sun"
      />
      <circle cx={place(value)} cy="50%" r={4} className="fill-ink" />
    </svg>
  );
}
