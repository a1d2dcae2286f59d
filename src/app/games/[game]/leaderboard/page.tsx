import { LocateFixed } from "lucide-react";
import type { Metadata } from "next";
import Form from "next/form";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LadderOverview } from "@/api/types";
import { pageLadder } from "@/app/lookups";
import { type PageProps, queryLeague, queryNumber, queryText } from "@/app/query";
import { contestSlug, gamePath } from "@/components/addresses";
import { ClosedNotice, IfOpen } from "@/components/contest/submission-window";
import { TournamentList } from "@/components/contest/tournament-list";
import { countOf } from "@/components/format";
import { LeagueChips } from "@/components/league-chips";
import { EmptyState } from "@/components/ui/empty-state";
import { Section } from "@/components/ui/headings";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";
import { SearchField } from "@/components/ui/search-field";
import type { League } from "@/engine";
import { LEAGUE_NAMES } from "@/engine";
import { Standings } from "./standings";

export const metadata: Metadata = { title: "Leaderboard" };

const TAB = "/leaderboard";
const LAST_PAGE = 1_000_000;

export default async function LeaderboardPage(props: PageProps<"game">): Promise<ReactElement> {
  const ladder = await pageLadder(props);
  const { game, leagues } = ladder;
  const query = await props.searchParams;
  const search = queryText(query.search).trim();
  const board = await (await api()).games.leaderboard({
    game,
    ladder: ladder.ladder,
    league: queryLeague(query.league, ladder),
    search,
    page: Math.min(queryNumber(query.page) ?? 1, LAST_PAGE),
  });
  const tournaments = await (await api()).tournaments.list({ ladder: ladder.ladder });
  const { league, me, page, pageCount, total } = board;
  const contest = contestSlug(ladder);
  const pageAt = (number: number): string =>
    gamePath(ladder, TAB, { league, search, page: number });
  if (page > pageCount) redirect(pageAt(pageCount));

  return (
    <div className="space-y-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <LeagueChips
          leagues={leagues}
          current={league}
          hrefOf={(other) => gamePath(ladder, TAB, { league: other, search })}
        />
        <div className="flex min-w-0 items-center gap-3">
          {me && (
            <Link
              href={`${gamePath(ladder, TAB, { league, page: me.page })}#me`}
              className="button"
            >
              <LocateFixed size={17} /> Find me
            </Link>
          )}
          <Form action={`/games/${game}${TAB}`} prefetch={false} scroll={false}>
            {contest && <input type="hidden" name="ladder" value={contest} />}
            <input type="hidden" name="league" value={league} />
            <SearchField label="Search players" value={search} />
          </Form>
        </div>
      </div>
      {(total > 0 || board.boss) && (
        <Standings
          ladder={ladder}
          board={board}
          gate={leagues.find((open) => open.league === league)?.gate ?? null}
        />
      )}
      {total === 0 && <Nobody ladder={ladder} league={league} search={search} />}
      <Pager
        back={{ label: "Higher", href: page > 1 ? pageAt(page - 1) : null }}
        on={{ label: "Lower", href: page < pageCount ? pageAt(page + 1) : null }}
      >
        Page {page} of {pageCount} · {countOf(total, "bot")}
      </Pager>
      <p className="text-sm text-muted">
        A rating is a cautious estimate of skill. One with a <b>?</b> is provisional: the bot has
        not finished its ranking matches. A range beside a rank is where the bot most likely
        belongs: nine times in ten, its true rank is inside.
      </p>
      {tournaments.length > 0 && (
        <Section title="Tournaments">
          <TournamentList tournaments={tournaments} />
        </Section>
      )}
    </div>
  );
}

function Nobody({
  ladder,
  league,
  search,
}: {
  ladder: LadderOverview;
  league: League;
  search: string;
}): ReactElement {
  if (search) {
    return (
      <EmptyState title={`No name in ${LEAGUE_NAMES[league]} contains “${search}”`}>
        <p className="text-muted">A player is in one league at a time, so try the others.</p>
        <Link href={gamePath(ladder, TAB, { league })} className="link">
          Show everyone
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
