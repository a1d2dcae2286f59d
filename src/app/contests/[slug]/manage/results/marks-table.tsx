import type { ReactElement } from "react";
import type { Marks } from "@/api/types";
import { PlayerLink } from "@/components/player-link";
import { TableFrame } from "@/components/ui/table-frame";
import { Tag } from "@/components/ui/tag";
import { LEAGUE_NAMES } from "@/engine";

export function MarksTable({ marks: { leagues, marks } }: { marks: Marks }): ReactElement {
  return (
    <TableFrame label="Marks">
      <table className="rows whitespace-nowrap">
        <thead>
          <tr>
            <th>Player</th>
            <th className="text-right">Mark</th>
            {leagues.map((league) => (
              <th key={league} className="text-right">
                {LEAGUE_NAMES[league]}
              </th>
            ))}
            <th>Reference</th>
          </tr>
        </thead>
        <tbody>
          {marks.map(({ player, reference, submissionId, mark, percentages }) => (
            <tr key={player.id}>
              <th scope="row" className="space-x-2">
                <PlayerLink player={player} />
                {submissionId === null && <Tag tone="bad">No working bot</Tag>}
              </th>
              <td className="text-right font-mono font-bold">{mark.toFixed(1)}%</td>
              {leagues.map((league, index) => (
                <td key={league} className="text-right font-mono text-muted">
                  {percentages[index]?.toFixed(1)}%
                </td>
              ))}
              <td className="text-sm text-muted">{reference}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableFrame>
  );
}
