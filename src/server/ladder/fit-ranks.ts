import { and, count, eq, isNotNull } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { at, type League } from "@/engine";
import { type PairRecord, rankRanges } from "@/ranking";
import type { Store } from "../context";
import { matches, seats, standings } from "../database/schema";
import type { RankRange } from "./rank-ranges";
import { isOnBoard } from "./standings";

/** The plausible ranks of a league's bots, by submission. Bots that have left still inform the fit. */
export function fitRanks(store: Store, ladderId: number, league: League): Map<number, RankRange> {
  const indices = new Map<number, number>();
  const indexOf = (id: number): number => indices.get(id) ?? indices.set(id, indices.size).size - 1;
  const ranked = store.db
    .select({ id: standings.submissionId })
    .from(standings)
    .where(isOnBoard({ ladderId, league, edition: "live" }))
    .all();
  const rankedIndices = ranked.map(({ id }) => indexOf(id));
  const records = ratedResults(store, ladderId, league).map(
    ({ first, second, result, total }): PairRecord => ({
      first: indexOf(first),
      second: indexOf(second),
      wins: result === "win" ? total : 0,
      draws: result === "draw" ? total : 0,
      losses: result === "loss" ? total : 0,
    }),
  );
  const ranges = rankRanges(indices.size, records, rankedIndices);
  return new Map(ranked.map(({ id }, index) => [id, at(ranges, index)]));
}

function ratedResults(
  { db }: Store,
  ladderId: number,
  league: League,
): { first: number; second: number; result: string | null; total: number }[] {
  const other = alias(seats, "other");
  const pair = { first: seats.submissionId, second: other.submissionId, result: seats.result };
  return db
    .select({ ...pair, total: count() })
    .from(matches)
    .innerJoin(seats, and(eq(seats.matchId, matches.id), eq(seats.seat, 0)))
    .innerJoin(other, and(eq(other.matchId, matches.id), eq(other.seat, 1)))
    .where(
      and(eq(matches.ladderId, ladderId), eq(matches.league, league), isNotNull(matches.sequence)),
    )
    .groupBy(...Object.values(pair))
    .all();
}
