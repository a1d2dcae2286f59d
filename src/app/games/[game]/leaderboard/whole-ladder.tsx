import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LadderOverview, Leaderboard } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { LeagueOpening } from "@/components/contest/league-opening";
import { ClosedNotice } from "@/components/contest/submission-window";
import { formatNumber } from "@/components/format";
import { EmptyState } from "@/components/ui/empty-state";
import { LeagueBadge } from "@/components/ui/league-badge";
import { Link } from "@/components/ui/link";
import { Tag } from "@/components/ui/tag";
import { LEAGUE_NAMES } from "@/engine";
import { Standings } from "./standings";

interface Props {
  ladder: LadderOverview;
  search: string;
}

/** The head of each league, or what a search finds in it. */
export async function WholeLadder({ ladder, search }: Props): Promise<ReactElement> {
  const { games } = await api();
  const boards = await games.leaderboards({ game: ladder.game, ladder: ladder.ladder, search });
  const shown = boards.filter(({ total, boss }) => !search || total > 0 || boss);
  if (shown.length === 0) {
    return (
      <EmptyState title={`No name on this ladder contains “${search}”`}>
        <Link href={gamePath(ladder, "/leaderboard")} className="link">
          Show everyone
        </Link>
      </EmptyState>
    );
  }
  return (
    <div className="space-y-8">
      <ClosedNotice />
      {shown.map((board) => (
        <LeagueHead key={board.league} ladder={ladder} search={search} board={board} />
      ))}
    </div>
  );
}

function LeagueHead({ ladder, search, board }: Props & { board: Leaderboard }): ReactElement {
  const { league, total, entries, boss } = board;
  const name = LEAGUE_NAMES[league];
  const opensAt = ladder.leagues.find((other) => other.league === league)?.opensAt;
  return (
    <section aria-label={name} className="space-y-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <LeagueBadge league={league} size={36} />
        <h2 className="text-2xl font-extrabold tracking-tight">{name}</h2>
        {ladder.mine?.league === league && <Tag tone="sun">Your league</Tag>}
        <p className="grow text-sm text-muted">
          {opensAt && <LeagueOpening ladder={ladder} opensAt={opensAt} />}
          {!opensAt && total === 0 && "Nobody is here yet."}
        </p>
        {total > entries.length && (
          <Link href={gamePath(ladder, "/leaderboard", { league, search })} className="link">
            See all {formatNumber(total)} <span className="sr-only">in {name}</span>
          </Link>
        )}
      </div>
      {(total > 0 || boss) && <Standings ladder={ladder} board={board} />}
    </section>
  );
}
