import type { League } from "@/engine";
import { type PublicPlayer, toPublicPlayer, type User } from "../accounts/players";
import { type Member, nonCompetitorIds, peopleOf } from "../contests/members";
import { type ContestPlace, rankPlacings } from "../contests/standings";
import type { GameStore, Store } from "../context";
import type { Series } from "../database/schema";
import { Refusal } from "../refusal";
import { isCounted, type Logged, seriesLog } from "../series/log";
import { entrantsOf, plannedMatches } from "../series/series";
import { seeContest, seeFinal, seePlacings } from "./visibility";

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
  disqualified: PublicPlayer[];
}

export function contestResults(store: Store, user: User | null, slug: string): ContestResults {
  const ladder = seeContest(store, user, slug);
  const final = seeFinal(store, ladder);
  const all = seePlacings(store, ladder);
  return {
    final: final ? finalProgress(final) : null,
    places: rankPlacings(store, ladder, all, final),
    disqualified: all
      .flatMap((entrant): Member[] =>
        entrant.status === "disqualified" ? [entrant] : peopleOf(store, entrant),
      )
      .filter(({ status }) => status === "disqualified")
      .map(({ player }) => toPublicPlayer(player)),
  };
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
  /** One who is struck out has no place, though their matches count for their opponents. */
  entrants: { player: string; submissionId: number; isStruckOut: boolean }[];
  games: Logged[];
}

/** All that the final's standings are made from. `botladder standings` makes them again. */
export function finalLog(store: GameStore, user: User | null, slug: string): FinalLog {
  const ladder = seeContest(store, user, slug);
  const final = seeFinal(store, ladder);
  if (!final)
    throw new Refusal("not-found", "This contest has no final yet, or a freeze hides it.");
  const struckOut = nonCompetitorIds(store, ladder.id);
  const entrants = entrantsOf(store, final).map(({ player, submissionId }) => ({
    player: player.name,
    submissionId,
    isStruckOut: struckOut.has(player.id),
  }));
  const games = seriesLog(store, final).filter(isCounted);
  return { contest: slug, game: ladder.game, league: final.league, entrants, games };
}
