import { and, count, eq, gt, isNotNull, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { at, type League } from "@/engine";
import { type PairRecord, rankRanges } from "@/ranking";
import type { Store } from "../context";
import { matches, seats } from "../database/schema";
import { ladderById } from "../games/ladders";
import { IS_COUNTED } from "../matches/records";
import { idsOnBoard } from "./boards";
import type { RankRange } from "./rank-ranges";

/** The plausible ranks of a league's bots, by submission. Bots that have left still inform the fit. */
export function fitRanks(store: Store, ladderId: number, league: League): Map<number, RankRange> {
  // A puzzle has no pairs, and its bots all play the same seeds.
  if (ladderById(store, ladderId).puzzleSeed) return new Map();
  const indices = new Map<number, number>();
  const indexOf = (id: number): number => indices.get(id) ?? indices.set(id, indices.size).size - 1;
  const ranked = idsOnBoard(store, { ladderId, league, edition: "live" }).reverse();
  const rankedIndices = ranked.map(indexOf);
  const records = ratedResults(store, ladderId, league).map(
    ({ first, second, lead, total }): PairRecord => ({
      first: indexOf(first),
      second: indexOf(second),
      wins: lead > 0 ? total : 0,
      draws: lead === 0 ? total : 0,
      losses: lead < 0 ? total : 0,
    }),
  );
  const ranges = rankRanges(indices.size, records, rankedIndices);
  return new Map(ranked.map((id, index) => [id, at(ranges, index)]));
}

/** A match counts as its pairs. */
function ratedResults(
  { db }: Store,
  ladderId: number,
  league: League,
): { first: number; second: number; lead: number; total: number }[] {
  const other = alias(seats, "other");
  const lead = sql<number>`sign(${other.rank} - ${seats.rank})`;
  const pair = { first: seats.submissionId, second: other.submissionId, lead };
  const isLater = and(gt(other.seat, seats.seat), eq(other.isFiller, false));
  return db
    .select({ ...pair, total: count() })
    .from(matches)
    .innerJoin(seats, and(eq(seats.matchId, matches.id), IS_COUNTED))
    .innerJoin(other, and(eq(other.matchId, matches.id), isLater))
    .where(
      and(eq(matches.ladderId, ladderId), eq(matches.league, league), isNotNull(matches.sequence)),
    )
    .groupBy(...Object.values(pair))
    .all();
}
