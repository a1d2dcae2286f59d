import { eq } from "drizzle-orm";
import type { League } from "@/engine";
import type { Comparison } from "@/ranking";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { matches, type Series } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { comparisonsOf } from "../workbench/comparisons";
import {
  type NamedEntrant,
  seeComparison,
  seeEntrant,
  seeLadder,
  seeLadderById,
} from "./visibility";

export interface ComparisonView {
  id: number;
  game: string;
  ladder: string;
  league: League;
  /** The new version, then the old. */
  entrants: NamedEntrant[];
  isOver: boolean;
  maxMatches: number;
  /** From the new version's side. Null until the first matches are queued. */
  result: Comparison | null;
  /** The result counts no match with a higher id, though a few may have been played. */
  lastCountedId: number | null;
  createdAt: string;
}

/** A comparison's matches are judged in the order in which they were queued. */
function lastCountedId({ db }: Store, seriesId: number, counted: number): number | null {
  if (counted === 0) return null;
  const last = db
    .select({ id: matches.id })
    .from(matches)
    .where(eq(matches.seriesId, seriesId))
    .orderBy(matches.id)
    .limit(1)
    .offset(counted - 1)
    .get();
  return last?.id ?? null;
}

function toView(store: Store, user: User | null, row: Series): ComparisonView {
  if (row.plan.kind !== "comparison") throw new Error(`Series ${row.id} is not a comparison`);
  const { game, slug } = seeLadderById(store, user, row.ladderId);
  const result = row.summary?.kind === "comparison" ? row.summary.comparison : null;
  return {
    id: row.id,
    game,
    ladder: slug,
    league: row.league,
    entrants: row.entrants.map((id) => seeEntrant(store, user, id)),
    isOver: row.status === "over",
    maxMatches: row.plan.maxMatches,
    result,
    lastCountedId: lastCountedId(store, row.id, result?.matches ?? 0),
    createdAt: row.createdAt.toISOString(),
  };
}

export function comparisonView(store: Store, user: User | null, id: number): ComparisonView {
  return toView(store, user, seeComparison(store, user, id));
}

export function listComparisons(
  context: Context,
  user: User,
  address: LadderAddress,
): ComparisonView[] {
  const ladder = seeLadder(context, user, address);
  return comparisonsOf(context, ladder.entrantId ?? user.id, ladder.id).map((row) =>
    toView(context, user, row),
  );
}
