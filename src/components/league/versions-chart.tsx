import { type ReactElement, useMemo } from "react";
import type { LeaguePage } from "@/cli/league/report-shape";
import { formatElo } from "@/ranking";
import { Chart } from "../ui/chart";
import type { ChartData } from "../ui/chart-options";

export function VersionsChart({ league }: { league: LeaguePage }): ReactElement {
  const data = useMemo((): ChartData => {
    const bots = [...league.standings, ...league.retired].sort((a, b) => a.number - b.number);
    const bound = { colour: "var(--color-muted)", isDashed: true };
    return {
      xs: bots.map(({ number }) => number),
      lines: [
        { label: "Elo", ys: bots.map(({ rating }) => rating), colour: "var(--color-accent)" },
        { label: "Low", ys: bots.map(({ low }) => low), ...bound },
        { label: "High", ys: bots.map(({ high }) => high), ...bound },
      ],
      formatX: (x) => bots[x - 1]?.bot ?? "",
      formatY: formatElo,
    };
  }, [league]);
  return (
    <div className="panel min-w-0 space-y-3 p-4 wrap-anywhere">
      <h3 className="eyebrow">Elo, in the order that the bots joined</h3>
      <Chart
        data={data}
        description="The ratings of the table above, in the order that the bots joined."
      />
    </div>
  );
}
