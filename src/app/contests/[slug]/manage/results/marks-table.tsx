import type { ReactElement } from "react";
import type { Mark, MarkStatus, Marks } from "@/api/types";
import { PlayerLink } from "@/components/player-link";
import { ActionForm } from "@/components/ui/action-form";
import { TableFrame } from "@/components/ui/table-frame";
import { Tag, type TagTone } from "@/components/ui/tag";
import { LEAGUE_NAMES } from "@/engine";
import { markLate } from "../actions";

const STATUSES: Record<MarkStatus, [label: string, tone: TagTone]> = {
  marked: ["Marked", "good"],
  "marked-late": ["Marked late", "good"],
  incomplete: ["Incomplete", "sun"],
  "not-marked": ["Not marked", "sun"],
  "no-working-bot": ["No working bot", "bad"],
  withdrawn: ["Withdrawn", "plain"],
  disqualified: ["Disqualified", "bad"],
};

function formatMark(percentage?: number | null): string {
  return typeof percentage === "number" ? `${percentage.toFixed(1)}%` : "–";
}

export function MarksTable({
  ladder,
  marks: { leagues, marks },
}: {
  ladder: string;
  marks: Marks;
}): ReactElement {
  const hasTeams = marks.some(({ team }) => team);
  return (
    <TableFrame label="Marks">
      <table className="rows whitespace-nowrap">
        <thead>
          <tr>
            <th>Player</th>
            {hasTeams && <th>Team</th>}
            <th className="text-right">Mark</th>
            {leagues.map((league) => (
              <th key={league} className="text-right">
                {LEAGUE_NAMES[league]}
              </th>
            ))}
            <th>Status</th>
            <th>Reference</th>
          </tr>
        </thead>
        <tbody>
          {marks.map((row) => (
            <tr key={row.player.id}>
              <th scope="row">
                <PlayerLink player={row.player} />
              </th>
              {hasTeams && <td>{row.team && <PlayerLink player={row.team} />}</td>}
              <td className="text-right font-mono font-bold">{formatMark(row.mark)}</td>
              {leagues.map((league, index) => (
                <td key={league} className="text-right font-mono text-muted">
                  {formatMark(row.percentages[index])}
                </td>
              ))}
              <td>
                <Status ladder={ladder} row={row} />
              </td>
              <td className="text-sm text-muted">{row.reference}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableFrame>
  );
}

function Status({ ladder, row }: { ladder: string; row: Mark }): ReactElement {
  const { player, status, isBeingMarked, mayBeMarkedLate } = row;
  const [label, tone] = STATUSES[status];
  return (
    <div className="flex items-center gap-3">
      {isBeingMarked ? <Tag>Being marked</Tag> : <Tag tone={tone}>{label}</Tag>}
      {mayBeMarkedLate && (
        <ActionForm
          action={markLate.bind(null, ladder, player.id)}
          submit="Mark now"
          subject={player.name}
        />
      )}
    </div>
  );
}
