import { and, desc, eq } from "drizzle-orm";
import type { League } from "@/engine";
import type { Comparison } from "@/ranking";
import { maySeePrivate, type User } from "../accounts/players";
import type { Context, Store } from "../context";
import { type Series, series } from "../database/schema";
import { findLadder, type LadderAddress, ladderById } from "../games/ladders";
import { Refusal } from "../refusal";
import { type Entrant, entrantsOf, findSeries, insertSeries, stopSeries } from "../series/series";
import { builtSubmission, findEntry } from "../submissions/records";
import { requireSafeToRun } from "../submissions/upload";

const MOST_MATCHES = 1000;
const COMPARISONS_SHOWN = 20;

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

function comparisonsOf({ db }: Store, ownerId: number, ladderId?: number): Series[] {
  const isWanted = and(
    eq(series.ownerId, ownerId),
    eq(series.kind, "comparison"),
    ladderId ? eq(series.ladderId, ladderId) : undefined,
  );
  return db
    .select()
    .from(series)
    .where(isWanted)
    .orderBy(desc(series.id))
    .limit(COMPARISONS_SHOWN)
    .all();
}

/** Plays two of a player's versions against each other, whenever the workers have nothing else. */
export async function startComparison(
  context: Context,
  owner: User,
  { newId, oldId }: { newId: number; oldId: number },
): Promise<{ id: number }> {
  const { ladderId, league: ownLeague } = builtSubmission(context, owner, newId);
  if (builtSubmission(context, owner, oldId).ladderId !== ladderId || newId === oldId) {
    throw new Refusal("invalid", "Choose two different versions from one ladder.");
  }
  requireSafeToRun(context, owner);
  await context.rateLimits.comparison.spend(String(owner.id));
  const running = comparisonsOf(context, owner.id).find(({ status }) => status === "running");
  if (running) {
    throw new Refusal(
      "conflict",
      `Your comparison ${running.id} is still running. Stop it, or wait.`,
    );
  }
  const league = findEntry(context, owner.id, ladderId)?.league ?? ownLeague;
  const plan = { kind: "comparison", maxMatches: MOST_MATCHES } as const;
  return {
    id: insertSeries(context, {
      ladderId,
      ownerId: owner.id,
      league,
      plan,
      entrants: [newId, oldId],
    }),
  };
}

function ownComparison(store: Store, user: User | null, id: number): Series {
  const row = findSeries(store, id);
  if (row?.kind === "comparison" && maySeePrivate(user, row.ownerId)) return row;
  throw new Refusal("not-found", `You have no comparison ${id}.`);
}

function toView(store: Store, row: Series): ComparisonView {
  const { game, slug } = ladderById(store, row.ladderId);
  return {
    id: row.id,
    game,
    ladder: slug,
    league: row.league,
    entrants: entrantsOf(store, row),
    isOver: row.status === "over",
    maxMatches: MOST_MATCHES,
    result: row.summary?.kind === "comparison" ? row.summary.comparison : null,
    createdAt: row.createdAt.toISOString(),
  };
}

export function comparisonView(store: Store, user: User | null, id: number): ComparisonView {
  return toView(store, ownComparison(store, user, id));
}

export function listComparisons(
  context: Context,
  user: User,
  address: LadderAddress,
): ComparisonView[] {
  return comparisonsOf(context, user.id, findLadder(context, address).id).map((row) =>
    toView(context, row),
  );
}

export function stopComparison(context: Context, user: User, id: number): void {
  stopSeries(context, ownComparison(context, user, id).id);
}
