import type { League } from "@/engine";
import type { Comparison } from "@/ranking";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import type { Series } from "../database/schema";
import type { LadderAddress } from "../games/ladders";
import { type Entrant, entrantsOf } from "../series/series";
import { comparisonsOf } from "../workbench/comparisons";
import { seeComparison, seeLadder, seeLadderById } from "./visibility";

export interface ComparisonView {
  id: number;
  game: string;
  ladder: string;
  league: League;
  /** The new version, then the old. */
  entrants: Entrant[];
  isOver: boolean;
  maxMatches: number;
  /** From the new version's side. Null until the first matches are queued. */
  result: Comparison | null;
  createdAt: string;
}

function toView(store: Store, user: User | null, row: Series): ComparisonView {
  if (row.plan.kind !== "comparison") throw new Error(`Series ${row.id} is not a comparison`);
  const { game, slug } = seeLadderById(store, user, row.ladderId);
  return {
    id: row.id,
    game,
    ladder: slug,
    league: row.league,
    entrants: entrantsOf(store, row),
    isOver: row.status === "over",
    maxMatches: row.plan.maxMatches,
    result: row.summary?.kind === "comparison" ? row.summary.comparison : null,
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
  return comparisonsOf(context, user.id, ladder.id).map((row) => toView(context, user, row));
}
