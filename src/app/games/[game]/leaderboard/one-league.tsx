import { LocateFixed } from "lucide-react";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LadderOverview } from "@/api/types";
import { gamePath } from "@/components/addresses";
import { ClosedNotice, IfOpen } from "@/components/contest/submission-window";
import { countOf } from "@/components/format";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";
import { LEAGUE_NAMES, type League } from "@/engine";
import { Standings } from "./standings";

const LAST_PAGE = 1_000_000;

interface Props {
  ladder: LadderOverview;
  league: League;
  search: string;
}

export async function OneLeague({
  page = 1,
  ...props
}: Props & { page?: number }): Promise<ReactElement> {
  const { ladder, league, search } = props;
  const board = await (await api()).games.leaderboard({
    game: ladder.game,
    ladder: ladder.ladder,
    league,
    search,
    page: Math.min(page, LAST_PAGE),
  });
  const { me, pageCount, total } = board;
  const pageAt = (number: number): string =>
    gamePath(ladder, "/leaderboard", { league, search, page: number });
  if (page > pageCount) redirect(pageAt(pageCount));
  return (
    <>
      {me && (
        <Link
          href={`${gamePath(ladder, "/leaderboard", { league, page: me.page })}#me`}
          className="button button-small"
        >
          <LocateFixed size={15} /> Find me
        </Link>
      )}
      {(total > 0 || board.boss) && <Standings ladder={ladder} board={board} />}
      {total === 0 && <Nobody {...props} />}
      <Pager
        back={{ label: "Higher", href: page > 1 ? pageAt(page - 1) : null }}
        on={{ label: "Lower", href: page < pageCount ? pageAt(page + 1) : null }}
      >
        Page {page} of {pageCount} · {countOf(total, "bot")}
      </Pager>
    </>
  );
}

function Nobody({ ladder, league, search }: Props): ReactElement {
  if (search) {
    return (
      <EmptyState title={`No name in ${LEAGUE_NAMES[league]} contains “${search}”`}>
        <Link href={gamePath(ladder, "/leaderboard", { search })} className="link">
          Search all leagues
        </Link>
      </EmptyState>
    );
  }
  return (
    <EmptyState title={`Nobody is in ${LEAGUE_NAMES[league]} yet`}>
      <ClosedNotice />
      <IfOpen>
        <p className="text-muted">
          Take a starter, improve it and submit it. Rank 1 is there for the taking.
        </p>
        <Link href={`${gamePath(ladder)}#submit`} className="button button-primary">
          Submit a bot
        </Link>
      </IfOpen>
    </EmptyState>
  );
}
