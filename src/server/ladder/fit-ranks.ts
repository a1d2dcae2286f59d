import { and, eq, gt, isNotNull, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { at, type League } from "@/engine";
import { type PairRecord, rankRanges } from "@/ranking";
import type { Store } from "../context";
import { existing } from "../database/database";
import { listOf } from "../database/prepared";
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
  // The snapshot ends before the fit begins, since SQLite's log grows for as long as one is held.
  const [ranked, { firsts, seconds, leads }] = store.db.transaction(() => [
    idsOnBoard(store, { ladderId, league, edition: "live" }).sort((a, b) => a - b),
    ratedPairs(store, ladderId, league),
  ]);
  const rankedIndices = ranked.map(indexOf);
  const records = leads.map(
    (lead, pair): PairRecord => ({
      first: indexOf(at(firsts, pair)),
      second: indexOf(at(seconds, pair)),
      wins: Number(lead > 0),
      draws: Number(lead === 0),
      losses: Number(lead < 0),
    }),
  );
  const ranges = rankRanges(indices.size, records, rankedIndices);
  return new Map(ranked.map((id, index) => [id, at(ranges, index)]));
}

/** A match counts as its pairs. A lead is by how many places the first bot came ahead. */
function ratedPairs(
  { db }: Store,
  ladderId: number,
  league: League,
): { firsts: number[]; seconds: number[]; leads: number[] } {
  const other = alias(seats, "other");
  const isLater = and(gt(other.seat, seats.seat), eq(other.isFiller, false));
  const lists = db
    .select({
      firsts: listOf(seats.submissionId),
      seconds: listOf(other.submissionId),
      leads: listOf(sql`${other.rank} - ${seats.rank}`),
    })
    .from(matches)
    .innerJoin(seats, and(eq(seats.matchId, matches.id), IS_COUNTED))
    .innerJoin(other, and(eq(other.matchId, matches.id), isLater))
    .where(
      and(eq(matches.ladderId, ladderId), eq(matches.league, league), isNotNull(matches.sequence)),
    );
  return existing(lists.get());
}
