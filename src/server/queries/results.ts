import { and, eq } from "drizzle-orm";
import { at, LEAGUES, type League } from "@/engine";
import { type PublicPlayer, toPublicPlayer, type User } from "../accounts/players";
import { contestBySlug } from "../contests/members";
import type { Store } from "../context";
import { entries, type Ladder, players, type Series, submissions } from "../database/schema";
import type { FinalPlace } from "../database/schema/plans";
import { contenders } from "../ladder/boards";
import { Refusal } from "../refusal";
import { entrantsOf, plannedMatches, seriesOn } from "../series/series";
import { type Logged, seriesLog } from "../series/step";
import { editionFor } from "./visibility";

export interface ContestPlace {
  rank: number;
  player: PublicPlayer;
  submissionId: number;
  league: League;
  /** On the league's board. Null for a bot that rests. */
  rating: number | null;
  /** Null for a bot that is not in the final. */
  final: Omit<FinalPlace, "entrant" | "rank"> | null;
}

export interface ContestResults {
  /** Null before one is started, and while a freeze hides it. */
  final: {
    id: number;
    status: Series["status"];
    played: number;
    planned: number;
    prizePlaces: number;
  } | null;
  places: ContestPlace[];
}

type Unranked = Omit<ContestPlace, "rank">;

function visibleFinal(store: Store, user: User | null, ladder: Ladder): Series | undefined {
  return editionFor(user, ladder) === "live" ? seriesOn(store, ladder.id, "final")[0] : undefined;
}

/** The final's order on top, and below it everyone else by league and board. */
export function contestResults(store: Store, user: User | null, slug: string): ContestResults {
  const ladder = contestBySlug(store, slug);
  const edition = editionFor(user, ladder);
  const onBoards = contenders(store, ladder, edition)
    .filter(({ isHouse }) => !isHouse)
    .map(({ playerId, player, submissionId, league, rating }): Unranked => {
      return {
        player: { id: playerId, name: player, isHouse: false },
        submissionId,
        league,
        rating,
        final: null,
      };
    });
  const resting = edition === "live" ? restingBots(store, ladder) : [];
  const byLeague = [...onBoards, ...resting].sort(
    (a, b) => LEAGUES.indexOf(b.league) - LEAGUES.indexOf(a.league),
  );
  const final = visibleFinal(store, user, ladder);
  const finalists = final ? finalPlaces(store, final, byLeague) : [];
  const others = byLeague.filter((bot) => !finalists.some((it) => it.player.id === bot.player.id));
  return {
    final: final ? finalProgress(final) : null,
    places: [...finalists, ...others].map((place, index) => ({ rank: index + 1, ...place })),
  };
}

function restingBots({ db }: Store, ladder: Ladder): Unranked[] {
  return db
    .select({ player: players, submissionId: submissions.id, league: entries.league })
    .from(entries)
    .innerJoin(submissions, eq(submissions.id, entries.activeId))
    .innerJoin(players, eq(players.id, entries.playerId))
    .where(
      and(
        eq(entries.ladderId, ladder.id),
        eq(submissions.stage, "resting"),
        eq(players.state, "active"),
      ),
    )
    .all()
    .map((row) => ({ ...row, player: toPublicPlayer(row.player), rating: null, final: null }));
}

/** A finalist who has since been disabled is off the boards, and so out of the standings too. */
function finalPlaces(store: Store, row: Series, bots: Unranked[]): Unranked[] {
  const { summary } = row;
  if (summary?.kind !== "final") return [];
  const entrants = entrantsOf(store, row);
  return summary.standings.flatMap(({ entrant, rank: _rank, ...final }) => {
    const { player, submissionId } = at(entrants, entrant);
    const bot = bots.find((other) => other.player.id === player.id);
    return bot ? { ...bot, submissionId, final } : [];
  });
}

function finalProgress(final: Series): ContestResults["final"] {
  const { id, status, summary, plan } = final;
  if (plan.kind !== "final") return null;
  const planned = plannedMatches(final);
  return { id, status, played: summary?.played ?? 0, planned, prizePlaces: plan.prizePlaces };
}

export interface FinalLog {
  contest: string;
  game: string;
  league: League;
  entrants: { player: string; submissionId: number }[];
  games: Logged[];
}

/** All that the final's standings are made from. `botladder standings` makes them again. */
export function finalLog(store: Store, user: User | null, slug: string): FinalLog {
  const ladder = contestBySlug(store, slug);
  const final = visibleFinal(store, user, ladder);
  if (!final)
    throw new Refusal("not-found", "This contest has no final yet, or a freeze hides it.");
  const entrants = entrantsOf(store, final).map(({ player, submissionId }) => ({
    player: player.name,
    submissionId,
  }));
  return {
    contest: slug,
    game: ladder.game,
    league: final.league,
    entrants,
    games: seriesLog(store, final),
  };
}
