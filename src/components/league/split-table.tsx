import type { ReactElement } from "react";
import { formatShare, type Split } from "@/ranking";
import { formatNumber } from "../format";
import { TableFrame } from "../ui/table-frame";
import { IntervalBar } from "./interval-bar";

export function SplitTable({ bot, split }: { bot: string; split: Split }): ReactElement {
  return (
    <div className="space-y-3">
      <h2 className="text-lg font-bold wrap-anywhere">
        {bot}, by {split.by}
      </h2>
      <TableFrame label={`${bot}, by ${split.by}`}>
        <table className="rows tabular-nums">
          <thead>
            <tr>
              <th>{split.by}</th>
              <th className="text-right">Won</th>
              <th className="text-right">Drawn</th>
              <th className="text-right">Lost</th>
              <th className="text-right">Win rate</th>
              <th colSpan={2}>95% interval</th>
            </tr>
          </thead>
          <tbody>
            {split.groups.map(({ label, wins, draws, losses, winRate, interval }) => (
              <tr key={label}>
                <th scope="row" className="min-w-28 wrap-anywhere">
                  {label}
                </th>
                <td className="text-right">{formatNumber(wins)}</td>
                <td className="text-right">{formatNumber(draws)}</td>
                <td className="text-right">{formatNumber(losses)}</td>
                <td className="text-right font-bold">{formatShare(winRate)}</td>
                <td className="whitespace-nowrap text-muted">
                  {interval.map(formatShare).join(" to ")}
                </td>
                <td className="w-1/4">
                  <IntervalBar value={winRate} interval={interval} scale={[0, 1]} level={0.5} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableFrame>
    </div>
  );
}
