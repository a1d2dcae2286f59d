import { and, asc, count, desc, eq, isNotNull, ne, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { League } from "@/engine";
import type { GameResult } from "@/ranking";
import { PUBLIC_COLUMNS, type PublicPlayer, toPublicPlayer, type User } from "../accounts/players";
import type { Context, Store } from "../context";
import { matches, players, seats, submissions } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { IS_COUNTED } from "../matches/records";
import { isMatchRatedIn, isMatchVisibleTo, seeLadder, seeSubmission } from "./visibility";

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

/** How a submission has done in its rated matches. */
export function breakdown(store: Store, user: User | null, id: number): Breakdown {
  const { db } = store;
  const { bot } = seeSubmission(store, user, id);
  const isCounted = and(
    eq(seats.submissionId, bot.id),
    IS_COUNTED,
    isNotNull(matches.sequence),
    isMatchVisibleTo(user),
  );
  const other = alias(seats, "other");
  const leads = (sign: string): SQL<number> =>
    sql<number>`count(*) filter (where ${other.rank} ${sql.raw(sign)} ${seats.rank})`;
  const bySeat = db
    .select({ seat: seats.seat, ...TALLY })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(isCounted)
    .groupBy(seats.seat)
    .orderBy(asc(seats.seat))
    .all();
  const byOpponent = db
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
    .where(isCounted)
    .groupBy(players.id)
    .orderBy(desc(count()))
    .limit(MOST_OPPONENTS)
    .all()
    .map((row) => ({ ...row, player: toPublicPlayer(row.player) }));
  return { bySeat, byOpponent };
}

export interface RatingPoint {
  matchId: number;
  playedAt: string;
  rating: number;
  /** Each version starts afresh in each league, so a chart should break its line where these change. */
  league: League;
  version: number;
}

/** A player's rating after each of their latest rated matches on a ladder, the oldest first. */
export function ratingHistory(
  context: Context,
  user: User | null,
  query: LadderAddress & { playerId: number; version?: number },
): RatingPoint[] {
  const isCounted = and(
    eq(seats.playerId, query.playerId),
    isMatchRatedIn(seeLadder(context, user, query)),
    query.version ? eq(submissions.version, query.version) : undefined,
    isNotNull(seats.rating),
  );
  const { id: matchId, playedAt, league, sequence } = matches;
  return context.db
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
    .all()
    .sort((a, b) => Number(a.sequence) - Number(b.sequence))
    .flatMap(({ sequence: _order, playedAt: time, rating, ...rest }) =>
      time && rating !== null ? { ...rest, rating, playedAt: time.toISOString() } : [],
    );
}
