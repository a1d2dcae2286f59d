import type { ReactElement } from "react";
import type { TournamentView } from "@/api/types";

const SCORING: Record<TournamentView["format"], string> = {
  "round-robin": "A pairing won is a point, and one drawn is half. A bye gives nothing.",
  swiss: "A pairing won is a point, and so is a bye. One drawn is half.",
  knockout:
    "A pairing won is a point, and so is a bye. A level pairing gets extra matches, and if it stays level the better seed goes through.",
};

export function TieBreaks({
  tournament: { format, tieBreaks },
}: {
  tournament: TournamentView;
}): ReactElement {
  return (
    <div className="space-y-1 text-sm text-muted">
      <p>{SCORING[format]} Those level on points are parted by, in turn:</p>
      <ol aria-label="Tie-breaks">
        {tieBreaks.map((words, index) => (
          <li key={words}>
            <b className="mr-2 font-mono text-ink">T{index + 1}</b> {words}
          </li>
        ))}
      </ol>
    </div>
  );
}
