import { and, desc, eq } from "drizzle-orm";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { type Series, series } from "../database/schema";
import { ladderById } from "../games/ladders";
import { Refusal } from "../refusal";
import { insertSeries, stopSeries } from "../series/series";
import { builtSubmission, findEntry } from "../submissions/records";
import { requireSafeToRun } from "../submissions/upload";

const MOST_MATCHES = 1000;
const COMPARISONS_SHOWN = 20;

/** The latest few, the newest first. */
export function comparisonsOf({ db }: Store, ownerId: number, ladderId?: number): Series[] {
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
  const { playerId: ownerId, ladderId, league: ownLeague } = builtSubmission(context, owner, newId);
  if (builtSubmission(context, owner, oldId).ladderId !== ladderId || newId === oldId) {
    throw new Refusal("invalid", "Choose two different versions from one ladder.");
  }
  if (ladderById(context, ladderId).puzzleSeed) {
    throw new Refusal("invalid", "In a puzzle, versions don't meet. Compare their mean scores.");
  }
  requireSafeToRun(context, owner);
  await context.rateLimits.comparison.spend(String(ownerId));
  const running = comparisonsOf(context, ownerId).find(({ status }) => status === "running");
  if (running) {
    throw new Refusal(
      "conflict",
      `Your comparison ${running.id} is still running. Stop it, or wait.`,
    );
  }
  const league = findEntry(context, ownerId, ladderId)?.league ?? ownLeague;
  const plan = { kind: "comparison", maxMatches: MOST_MATCHES } as const;
  return {
    id: insertSeries(context, {
      ladderId,
      ownerId,
      league,
      plan,
      entrants: [newId, oldId],
    }),
  };
}

export function stopComparisonsOf(context: Context, ownerId: number): void {
  for (const row of comparisonsOf(context, ownerId)) stopSeries(context, row);
}
