"use client";

import { type ReactElement, useMemo } from "react";
import type { RatingPoint } from "@/api/types";
import { at, LEAGUE_NAMES } from "@/engine";
import { countOf, formatNumber, formatRating, formatTime } from "../format";
import { Chart } from "../ui/chart";
import type { ChartData } from "../ui/chart-options";
import { useTimeZone } from "../ui/local-time";
import { lineThrough, stintsOf } from "./stints";

const figure = (rating: number): string => formatRating({ rating, isProvisional: false });
const nameOf = ({ version, league }: RatingPoint): string =>
  `v${version} in ${LEAGUE_NAMES[league]}`;
const lastOf = (points: RatingPoint[]): RatingPoint => at(points, points.length - 1);

/** The history must not be empty. Its x axis counts matches, since they come in bursts days apart. */
export function RatingHistory({ history }: { history: RatingPoint[] }): ReactElement {
  const zone = useTimeZone();
  const stints = useMemo(() => stintsOf(history), [history]);
  const data = useMemo((): ChartData => {
    const { xs, ys } = lineThrough(stints);
    function formatX(x: number): string {
      const point = history[Math.floor(x) - 1];
      return point ? `${nameOf(point)}, ${formatTime(point.playedAt, zone)}` : "";
    }
    return {
      xs,
      lines: [{ label: "Rating", ys, colour: "var(--color-accent)", breaksAtGaps: true }],
      formatX,
      formatY: figure,
    };
  }, [history, stints, zone]);
  const matches = countOf(history.length, "rated match", "rated matches");
  const latest = lastOf(history);

  return (
    <section className="panel min-w-0 space-y-3 p-4">
      <h3 className="eyebrow">Rating over {matches}</h3>
      <Chart
        data={data}
        height={220}
        description={`The rating over ${matches}. It ends at ${figure(latest.rating)}, with ${nameOf(latest)}.`}
      />
      <details>
        <summary className="text-sm leading-6 font-semibold text-muted">
          As a table. Each version starts afresh in each league.
        </summary>
        <table className="rows text-sm [&_:is(td,th)]:px-1 [&_:is(td,th)]:py-1.5">
          <thead>
            <tr>
              <th>Bot</th>
              <th className="text-right">Matches</th>
              <th className="text-right">Best</th>
              <th className="text-right">Last</th>
            </tr>
          </thead>
          <tbody>
            {stints.map((stint) => (
              <tr key={lastOf(stint).matchId}>
                <th scope="row">{nameOf(lastOf(stint))}</th>
                <td className="text-right">{formatNumber(stint.length)}</td>
                <td className="text-right">
                  {figure(Math.max(...stint.map(({ rating }) => rating)))}
                </td>
                <td className="text-right">{figure(lastOf(stint).rating)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}
