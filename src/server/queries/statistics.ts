import { and, asc, count, desc, eq, isNotNull, ne, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { League } from "@/engine";
import type { GameResult } from "@/ranking";
import { PUBLIC_COLUMNS, type PublicPlayer, toPublicPlayer, type User } from "../accounts/players";
import type { Context, Store } from "../context";
import { equalsIfGiven, placeholder, prepared } from "../database/prepared";
import { matches, players, seats, submissions } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { IS_COUNTED } from "../matches/records";
import { IS_MATCH_RATED, IS_MATCH_VISIBLE, seeLadder, seeSubmission, viewerOf } from "./visibility";

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
  faults: number;
}

export interface Breakdown {
  bySeat: (Tally & { seat: number })[];
  /** Who came ahead of whom, the most often met first. */
  byOpponent: (Tally & { player: PublicPlayer })[];
}

const MOST_OPPONENTS = 100;
const MOST_RATINGS = 2000;

function countOf(result: GameResult): SQL<number> {
  return sql<number>`count(*) filter (where ${seats.result} = ${result})`;
}

const TALLY = {
  wins: countOf("win"),
  draws: countOf("draw"),
  losses: countOf("loss"),
  faults: count(seats.fault),
};

const IS_ITS_RATED_SEAT = and(
  eq(seats.submissionId, placeholder("id")),
  IS_COUNTED,
  isNotNull(matches.sequence),
  IS_MATCH_VISIBLE,
);

const selectBySeat = prepared(({ db }) =>
  db
    .select({ seat: seats.seat, ...TALLY })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(IS_ITS_RATED_SEAT)
    .groupBy(seats.seat)
    .orderBy(asc(seats.seat))
    .prepare(),
);

const selectByOpponent = prepared(({ db }) => {
  const other = alias(seats, "other");
  const leads = (sign: string): SQL<number> =>
    sql<number>`count(*) filter (where ${other.rank} ${sql.raw(sign)} ${seats.rank})`;
  return db
    .select({
      player: PUBLIC_COLUMNS,
      wins: leads(">"),
      draws: leads("="),
      losses: leads("<"),
      faults: TALLY.faults,
    })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .innerJoin(
      other,
      and(eq(other.matchId, seats.matchId), ne(other.seat, seats.seat), eq(other.isFiller, false)),
    )
    .innerJoin(players, eq(players.id, other.playerId))
    .where(IS_ITS_RATED_SEAT)
    .groupBy(players.id)
    .orderBy(desc(count()))
    .limit(MOST_OPPONENTS)
    .prepare();
});

/** How a submission has done in its rated matches. */
export function breakdown(store: Store, user: User | null, id: number): Breakdown {
  const values = { id: seeSubmission(store, user, id).bot.id, ...viewerOf(user) };
  return {
    bySeat: selectBySeat(store).all(values),
    byOpponent: selectByOpponent(store)
      .all(values)
      .map((row) => ({ ...row, player: toPublicPlayer(row.player) })),
  };
}

export interface RatingPoint {
  matchId: number;
  playedAt: string;
  rating: number;
  /** Each version starts afresh in each league, so a chart should break its line where these change. */
  league: League;
  version: number;
}

const selectRatings = prepared(({ db }) => {
  const isCounted = and(
    eq(seats.playerId, placeholder("playerId")),
    IS_MATCH_RATED,
    equalsIfGiven(submissions.version, "version"),
    isNotNull(seats.rating),
  );
  const { id: matchId, playedAt, league, sequence } = matches;
  return db
    .select({
      matchId,
      playedAt,
      league,
      sequence,
      rating: seats.rating,
      version: submissions.version,
    })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .innerJoin(submissions, eq(submissions.id, seats.submissionId))
    .where(isCounted)
    .orderBy(desc(seats.matchId))
    .limit(MOST_RATINGS)
    .prepare();
});

/** A player's rating after each of their latest rated matches on a ladder, the oldest first. */
export function ratingHistory(
  context: Context,
  user: User | null,
  query: LadderAddress & { playerId: number; version?: number },
): RatingPoint[] {
  const { id, edition } = seeLadder(context, user, query);
  return selectRatings(context)
    .all({ id, edition, playerId: query.playerId, version: query.version ?? null })
    .sort((a, b) => Number(a.sequence) - Number(b.sequence))
    .flatMap(({ matchId, playedAt, league, version, rating }) =>
      playedAt && rating !== null
        ? { matchId, playedAt: playedAt.toISOString(), rating, league, version }
        : [],
    );
}
