import type { ReactElement } from "react";
import type { PreviewRow } from "@/api/types";
import { countOf } from "@/components/format";
import { Notice } from "@/components/ui/notice";
import { TableFrame } from "@/components/ui/table-frame";
import { Tag } from "@/components/ui/tag";

const WARNINGS_SHOWN = 20;

export function Preview({
  fileName,
  rows,
}: {
  fileName: string;
  rows: PreviewRow[];
}): ReactElement {
  const known = rows.filter(({ hasAccount }) => hasAccount).length;
  const hasTeams = rows.some(({ team }) => team);
  const flagged = rows.filter(({ warnings }) => warnings.length > 0);
  return (
    <>
      <p className="wrap-anywhere">
        <b>{fileName}</b> lists {countOf(rows.length, "player")}.
      </p>
      {known > 0 && (
        <Notice tone="info">
          {countOf(known, "name has", "names have")} an account already. Such an account joins the
          contest, and gets a link only if a roster made it and nobody has signed in to it. If it is
          someone else's, change the name in the file.
        </Notice>
      )}
      {flagged.length > 0 && (
        <Notice tone="bad">
          <b>Look at {countOf(flagged.length, "row")} before you enrol.</b>
          <ul aria-label="Warnings" className="space-y-1">
            {flagged.slice(0, WARNINGS_SHOWN).map(({ row, name, warnings }) => (
              <li key={row}>
                Row {row}, <bdi className="font-bold">{name}</bdi>: {warnings.join(" ")}
              </li>
            ))}
          </ul>
          {flagged.length > WARNINGS_SHOWN && <p>The others are marked below.</p>}
        </Notice>
      )}
      <TableFrame label="The roster" isCapped>
        <table className="rows whitespace-nowrap">
          <thead>
            <tr>
              <th className="w-0">Row</th>
              <th>Name</th>
              <th>Reference</th>
              {hasTeams && <th>Team</th>}
              <th className="w-0">Account</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ row, name, reference, team, hasAccount, warnings }) => (
              <tr key={row}>
                <td className="text-muted">{row}</td>
                <th scope="row" className="space-x-2">
                  {" "}
                  <bdi>{name}</bdi>
                  {warnings.length > 0 && (
                    <span title={warnings.join(" ")}>
                      <Tag tone="bad">Check</Tag>
                    </span>
                  )}
                </th>
                <td>{reference}</td>
                {hasTeams && (
                  <td>{team ? <bdi>{team}</bdi> : <span className="text-muted">None</span>}</td>
                )}
                <td>{hasAccount ? <Tag tone="sun">Exists</Tag> : <Tag tone="good">New</Tag>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableFrame>
    </>
  );
}
