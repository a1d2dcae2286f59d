"use client";

import { type ReactElement, useMemo } from "react";
import { at, LEAGUE_NAMES, sum } from "@/engine";
import { countOf, formatNumber, formatRating, formatTime } from "../format";
import { Chart } from "../ui/chart";
import type { ChartData } from "../ui/chart-options";
import { useTimeZone } from "../ui/local-time";
import { lineThrough, type Stint } from "./stints";

const figure = (rating: number): string => formatRating({ rating, isProvisional: false });
const nameOf = ({ version, league }: Stint): string => `v${version} in ${LEAGUE_NAMES[league]}`;
const lastOf = <Item,>(items: Item[]): Item => at(items, items.length - 1);

/** There must be a stint. The x axis counts matches, since they come in bursts days apart. */
export function RatingHistory({ stints }: { stints: Stint[] }): ReactElement {
  const zone = useTimeZone();
  const data = useMemo((): ChartData => {
    const { xs, ys } = lineThrough(stints);
    const points = stints.flatMap((stint) => stint.times.map((time) => ({ stint, time })));
    function formatX(x: number): string {
      const point = points[Math.floor(x) - 1];
      return point ? `${nameOf(point.stint)}, ${formatTime(point.time, zone)}` : "";
    }
    return {
      xs,
      lines: [{ label: "Rating", ys, colour: "var(--color-accent)", breaksAtGaps: true }],
      formatX,
      formatY: figure,
    };
  }, [stints, zone]);
  const played = sum(stints.map(({ ratings }) => ratings.length));
  const matches = countOf(played, "rated match", "rated matches");
  const latest = lastOf(stints);

  return (
    <section className="panel min-w-0 space-y-3 p-4">
      <h3 className="eyebrow">Rating over {matches}</h3>
      <Chart
        data={data}
        height={220}
        description={`The rating over ${matches}. It ends at ${figure(lastOf(latest.ratings))}, with ${nameOf(latest)}.`}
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
              <tr key={`${nameOf(stint)} ${stint.times[0]}`}>
                <th scope="row">{nameOf(stint)}</th>
                <td className="text-right">{formatNumber(stint.ratings.length)}</td>
                <td className="text-right">{figure(Math.max(...stint.ratings))}</td>
                <td className="text-right">{figure(lastOf(stint.ratings))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}
