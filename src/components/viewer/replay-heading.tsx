import type { ReactElement } from "react";
import { classes } from "../ui/classes";
import { LeagueName } from "../ui/league-badge";
import { isCrowded, type PreparedMatch } from "./prepared-match";

/** Says who played what, for a replay that comes from a file. */
export function ReplayHeading({ match }: { match: PreparedMatch }): ReactElement {
  const { names, game, replay } = match;
  // A crowd's names keep to one row, or they would push the controls off the screen.
  const isCrowd = isCrowded(match);
  return (
    <div
      className={classes(
        "flex min-w-0 grow flex-wrap items-center justify-between gap-x-6 gap-y-1",
        isCrowd && "md:basis-0",
      )}
    >
      <h1
        className={classes(
          "line-clamp-2 font-bold tracking-tight wrap-anywhere",
          isCrowd ? "text-lg sm:text-2xl md:line-clamp-1 md:flex-1" : "text-2xl sm:text-3xl",
        )}
      >
        {names.join(" vs ")}
      </h1>
      <p className="flex items-center gap-4 text-muted">
        <b className="line-clamp-2 text-ink wrap-anywhere">{game.name}</b>
        <LeagueName league={replay.league} />
      </p>
    </div>
  );
}
