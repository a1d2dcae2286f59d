import type { ReactElement } from "react";
import type { PreviewRow } from "@/api/types";
import { countOf } from "@/components/format";
import { Notice } from "@/components/ui/notice";
import { TableFrame } from "@/components/ui/table-frame";
import { Tag } from "@/components/ui/tag";

export function Preview({
  fileName,
  rows,
}: {
  fileName: string;
  rows: PreviewRow[];
}): ReactElement {
  const known = rows.filter(({ hasAccount }) => hasAccount).length;
  return (
    <>
      <p className="wrap-anywhere">
        <b>{fileName}</b> lists {countOf(rows.length, "player")}.
      </p>
      {known > 0 && (
        <Notice tone="info">
          {countOf(known, "name has", "names have")} an account already. It joins the contest, and
          gets no link. If it is someone else's, change the name in the file.
        </Notice>
      )}
      <TableFrame label="The roster" isCapped>
        <table className="rows whitespace-nowrap">
          <thead>
            <tr>
              <th className="w-0">Row</th>
              <th>Name</th>
              <th>Reference</th>
              <th className="w-0">Account</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ row, name, reference, hasAccount }) => (
              <tr key={row}>
                <td className="text-muted">{row}</td>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>{reference}</td>
                <td>{hasAccount ? <Tag tone="sun">Exists</Tag> : <Tag tone="good">New</Tag>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableFrame>
    </>
  );
}
