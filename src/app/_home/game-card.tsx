import type { ReactElement } from "react";
import type { LadderOverview } from "@/api/types";
import { countOf } from "@/components/format";
import { GameCover } from "@/components/game-cover";
import { classes } from "@/components/ui/classes";
import { LeagueName } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { sum } from "@/engine";

export function GameCard({
  ladder,
  isLarge,
}: {
  ladder: LadderOverview;
  isLarge: boolean;
}): ReactElement {
  const { game, name, tagline, leagues, mine } = ladder;
  return (
    <li className={classes("grid", isLarge ? "lg:col-span-3" : "lg:col-span-2")}>
      <Link
        href={`/games/${game}`}
        className="tile group flex flex-col overflow-hidden motion-safe:transition-transform motion-safe:hover:-translate-y-1"
      >
        <GameCover game={game} name={name} cover={ladder.cover} />
        <div className="flex grow flex-col gap-2 border-t-2 border-edge p-5">
          <h3 className="text-2xl font-extrabold tracking-tight wrap-anywhere group-hover:text-accent">
            {name}
          </h3>
          <p className="grow text-muted wrap-anywhere">{tagline}</p>
          <p className="flex items-center justify-between pt-1 text-sm font-bold">
            <span className="eyebrow">{countOf(sum(leagues.map(({ bots }) => bots)), "bot")}</span>
            {mine && (
              <span className="flex items-center gap-2">
                You are in <LeagueName league={mine.league} />
              </span>
            )}
          </p>
        </div>
      </Link>
    </li>
  );
}
