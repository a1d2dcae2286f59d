import type { ReactElement } from "react";
import type { Marks } from "@/api/types";
import { countOf, formatNumber } from "../format";

interface Props {
  /** "The final" or "The marking". */
  name: string;
  series: Pick<Marks, "status" | "played" | "planned">;
}

export function SeriesProgress({ name, series: { status, played, planned } }: Props): ReactElement {
  if (status === "over") {
    return (
      <p>
        <b>{name} is over,</b> after {countOf(played, "match", "matches")}.
      </p>
    );
  }
  if (status === "waiting") {
    return (
      <p>
        <b>{name} is about to start.</b> It waits until every bot that met the deadline is ranked.
      </p>
    );
  }
  return (
    <div className="space-y-2">
      <p>
        <b>{name} is being played:</b> {formatNumber(played)} of{" "}
        {countOf(planned, "match", "matches")}.
      </p>
      <progress aria-label={name} value={played} max={planned} className="progress" />
    </div>
  );
}
