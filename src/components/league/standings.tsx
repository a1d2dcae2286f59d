import type { ReactElement } from "react";
import type { LeaguePage, Standing } from "@/cli/league/report-shape";
import { formatElo } from "@/ranking";
import { formatNumber } from "../format";
import { classes } from "../ui/classes";
import { TableFrame } from "../ui/table-frame";
import { Tag } from "../ui/tag";
import { IntervalBar } from "./interval-bar";

/** This page, about another bot. */
function addressFor(bot: string): string {
  const query = new URLSearchParams(location.search);
  query.set("bot", bot);
  return `?${query}`;
}

export function Standings({ league }: { league: LeaguePage }): ReactElement {
  const rows: (Omit<Standing, "rank"> & { rank?: number })[] = [
    ...league.standings,
    ...league.retired,
  ];
  const ends = rows.flatMap(({ low, high }) => [low, high]);
  const scale = [Math.min(0, ...ends), Math.max(0, ...ends)] as const;
  return (
    <TableFrame label="Standings" isCapped>
      <table className="rows">
        <thead>
          <tr>
            <th className="text-right">Rank</th>
            <th>Bot</th>
            <th className="text-right">Elo</th>
            <th colSpan={2}>95% interval</th>
            <th className="text-right">Matches</th>
            <th>Faults</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rank, bot, note, rating, low, high, matches, faults }) => (
            <tr key={bot} className={classes("tabular-nums", bot === league.bot && "bg-sun-soft")}>
              <td className="text-right">{rank ?? <Tag>Retired</Tag>}</td>
              <th scope="row" className="min-w-36 wrap-anywhere">
                <a
                  href={addressFor(bot)}
                  aria-current={bot === league.bot || undefined}
                  className="link"
                >
                  {bot}
                </a>
                {note && <p className="text-sm font-normal text-muted">{note}</p>}
              </th>
              <td className="text-right font-bold">{formatElo(rating)}</td>
              <td className="whitespace-nowrap text-muted">
                {formatElo(low)} to {formatElo(high)}
              </td>
              <td className="w-1/4">
                <IntervalBar value={rating} interval={[low, high]} scale={scale} level={0} />
              </td>
              <td className="text-right">{formatNumber(matches)}</td>
              <td className="space-x-1">
                {Object.entries(faults).map(([kind, count]) => (
                  <Tag key={kind} tone="bad">
                    {formatNumber(count)} {kind}
                  </Tag>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableFrame>
  );
}
