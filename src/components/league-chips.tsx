import type { ReactElement, ReactNode } from "react";
import type { LeagueView } from "@/api/types";
import type { League } from "@/engine";
import { LeagueName } from "./ui/league-badge";
import { Link } from "./ui/link";

interface Props {
  leagues: readonly LeagueView[];
  current: League | undefined;
  hrefOf(league: League): string;
  /** A choice that stands before the leagues. */
  children?: ReactNode;
}

export function LeagueChips({ leagues, current, hrefOf, children }: Props): ReactElement {
  return (
    <nav aria-label="Leagues" className="flex flex-wrap gap-2">
      {children}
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
