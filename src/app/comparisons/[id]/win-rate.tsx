import type { ReactElement } from "react";
import { formatNumber, formatPercent } from "@/components/format";
import { classes } from "@/components/ui/classes";
import type { Comparison } from "@/ranking";

const BANDS = { better: "bg-good", worse: "bg-bad", unclear: "bg-muted", open: "bg-sun" };
const GLIDE = "duration-500 motion-safe:transition-all";

interface Props {
  result: Comparison;
  newer: string;
  older: string;
}

/** The win rate, as a knob inside the band of rates that the results leave possible. */
export function WinRate({ result, newer, older }: Props): ReactElement {
  const { winRate, interval, verdict, wins, draws, losses } = result;
  const [low, high] = interval;
  return (
    <div className="space-y-3">
      <p className="text-muted">
        <b className="mr-2 text-4xl font-extrabold text-ink tabular-nums">
          {formatPercent(winRate)}
        </b>{" "}
        win rate for {newer}, likely {formatPercent(low)} to {formatPercent(high)}
      </p>
      <div aria-hidden="true" className="space-y-1.5">
        <div className="relative mx-3 h-10">
          <div className="absolute inset-x-0 top-3 h-4 rounded-full bg-line" />
          <div
            style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }}
            className={classes(
              "absolute top-3 h-4 rounded-full border-2 border-edge",
              BANDS[verdict],
              GLIDE,
            )}
          />
          <div className="absolute inset-y-0 left-1/2 w-0.5 -translate-x-1/2 bg-ink" />
          <div
            style={{ left: `${winRate * 100}%` }}
            className={classes(
              "absolute top-2 size-6 -translate-x-1/2 rounded-full border-4 border-card bg-ink",
              GLIDE,
            )}
          />
        </div>
        <p className="grid grid-cols-[1fr_auto_1fr] font-mono text-xs text-muted">
          <span>← {older} better</span>
          <span>50%</span>
          <span className="text-right">{newer} better →</span>
        </p>
      </div>
      <p className="text-sm text-muted">
        <b className="text-ink">
          Won {formatNumber(wins)}, drew {formatNumber(draws)}, lost {formatNumber(losses)}.
        </b>{" "}
        A draw counts as half a win. The band holds the true win rate 19 times in 20, and there is a
        winner once it clears the middle.
      </p>
    </div>
  );
}
