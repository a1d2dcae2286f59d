import type { ReactElement } from "react";
import type { LeagueView } from "@/api/types";
import type { League } from "@/engine";
import { LeagueName } from "./ui/league-badge";
import { Link } from "./ui/link";

interface Props {
  leagues: readonly LeagueView[];
  current: League | undefined;
  /** With no league, the address that shows them all. */
  hrefOf(league?: League): string;
}

export function LeagueChips({ leagues, current, hrefOf }: Props): ReactElement {
  return (
    <nav aria-label="Leagues" className="flex flex-wrap gap-2">
      <Link href={hrefOf()} scroll={false} aria-current={!current || undefined} className="chip">
        All leagues
      </Link>
      {leagues.map(({ league }) => (
        <Link
          key={league}
          href={hrefOf(league)}
          scroll={false}
          aria-current={league === current || undefined}
          className="chip pl-1.5"
        >
          <LeagueName league={league} />
        </Link>
      ))}
    </nav>
  );
}
