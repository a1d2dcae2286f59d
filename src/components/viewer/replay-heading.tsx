import type { ReactElement } from "react";
import { LeagueName } from "../ui/league-badge";
import type { PreparedMatch } from "./prepared-match";

/** Says who played what, for a replay that comes from a file. */
export function ReplayHeading({ match }: { match: PreparedMatch }): ReactElement {
  const { names, game, replay } = match;
  return (
    <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-6 gap-y-1">
      <h1 className="line-clamp-2 text-2xl font-bold tracking-tight wrap-anywhere sm:text-3xl">
        {names.join(" vs ")}
      </h1>
      <p className="flex items-center gap-4 text-muted">
        <b className="text-ink">{game.name}</b>
        <LeagueName league={replay.league} />
      </p>
    </div>
  );
}
