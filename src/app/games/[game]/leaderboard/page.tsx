import type { Metadata } from "next";
import Form from "next/form";
import type { ReactElement } from "react";
import { api } from "@/api/server";
import type { LadderOverview } from "@/api/types";
import { pageLadder } from "@/app/lookups";
import { type PageProps, queryLeague, queryNumber, queryText } from "@/app/query";
import { contestSlug, gamePath } from "@/components/addresses";
import { TournamentList } from "@/components/contest/tournament-list";
import { LeagueChips } from "@/components/league-chips";
import { Section } from "@/components/ui/headings";
import { SearchField } from "@/components/ui/search-field";
import { isPuzzle } from "@/engine";
import { OffTheBoard } from "./off-the-board";
import { OneLeague } from "./one-league";
import { WholeLadder } from "./whole-ladder";

export const metadata: Metadata = { title: "Leaderboard" };

export default async function LeaderboardPage(props: PageProps<"game">): Promise<ReactElement> {
  const ladder = await pageLadder(props);
  const query = await props.searchParams;
  const league = queryLeague(query.league, ladder);
  const search = queryText(query.search).trim();
  const tournaments = await (await api()).tournaments.list({ ladder: ladder.ladder });
  const contest = contestSlug(ladder);
  return (
    <div className="space-y-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <LeagueChips
          leagues={ladder.leagues}
          current={league}
          hrefOf={(other) => gamePath(ladder, "/leaderboard", { league: other, search })}
        />
        <Form action={`/games/${ladder.game}/leaderboard`} prefetch={false} scroll={false}>
          {contest && <input type="hidden" name="ladder" value={contest} />}
          <SearchField label="Search all leagues" value={search} />
        </Form>
      </div>
      <OffTheBoard ladder={ladder} />
      {league ? (
        <OneLeague ladder={ladder} league={league} search={search} page={queryNumber(query.page)} />
      ) : (
        <WholeLadder ladder={ladder} search={search} />
      )}
      <Legend ladder={ladder} />
      {tournaments.length > 0 && (
        <Section title="Tournaments">
          <TournamentList tournaments={tournaments} />
        </Section>
      )}
    </div>
  );
}

function Legend({ ladder }: { ladder: LadderOverview }): ReactElement {
  if (isPuzzle(ladder)) {
    return (
      <p className="text-sm text-muted">
        Every bot plays the same hidden seeds. A score with a <b>?</b> is provisional: the bot has
        not played them all yet.
      </p>
    );
  }
  return (
    <p className="text-sm text-muted">
      A rating is a cautious estimate of skill, and compares only within a league. One with a{" "}
      <b>?</b> is provisional: the bot has not finished its ranking matches. A range beside a rank
      is where the bot most likely belongs: nine times in ten, its true rank is inside.
      {ladder.seats.some((count) => count > 2) &&
        " Among three bots or more, a win is first place alone, but every place counts towards the rating."}
    </p>
  );
}
