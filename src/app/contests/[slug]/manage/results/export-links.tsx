import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { withQuery } from "@/components/addresses";

export function ExportLinks({
  ladder,
  table,
}: {
  ladder: string;
  table: "standings" | "marks";
}): ReactElement {
  return (
    <p className="flex flex-wrap gap-3 border-t-2 pt-4">
      {["csv", "json"].map((format) => (
        <a
          key={format}
          href={withQuery(`/contests/${ladder}/manage/export`, { table, format })}
          className="button"
        >
          <Download size={17} /> {table === "marks" ? "Marks" : "Standings"} as{" "}
          {format.toUpperCase()}
        </a>
      ))}
    </p>
  );
}
