import { and, asc, eq, min, notExists, sql } from "drizzle-orm";
import { sum } from "@/engine";
import { formatBytes, MB } from "@/runner/reading/limits";
import type { Store } from "../context";
import { holdings, submissions, tests, UNFINISHED_TEST_STATUSES } from "../database/schema";
import { OverQuota } from "../refusal";
import { quotaMegabytes } from "../settings";
import { addHolding, type Holding, isOfHolding, usedBytes } from "./holdings";
import { dropUnusedSources } from "./sources";

/** A source that only tests have. */
interface Draft extends Holding {
  bytes: number;
  /** One of its tests has yet to end. */
  isWaiting: boolean;
}

export function quotaBytes(store: Store): number {
  return quotaMegabytes(store) * MB;
}

/**
 * Counts a source against its player's quota, or refuses it. Call it in the transaction that stores
 * the source, once the submission or the test has its row. One that they keep already is free.
 */
export function requireQuota(store: Store, { playerId, sourceHash }: Holding): void {
  const before = usedBytes(store, playerId);
  const bytes = addHolding(store, { playerId, sourceHash });
  const quota = quotaBytes(store);
  if (bytes === 0 || before + bytes <= quota) return;

  const drafts = draftsOf(store, playerId);
  const spent = drafts.filter(({ isWaiting }) => !isWaiting);
  // No draft stands in a submission's way, not even the few that wait, as on a paused ladder.
  const isTest = drafts.some((draft) => draft.sourceHash === sourceHash);
  const yielding = sum((isTest ? spent : drafts).map((draft) => draft.bytes));
  if (before + bytes - yielding > quota) throw refusal(bytes, before, quota);
  // Someone who is far over a lowered quota loses no more drafts than this one source takes.
  dropDrafts(store, spent, Math.min(bytes, before + bytes - quota));
}

/** The oldest first. */
function draftsOf({ db }: Store, playerId: number): Draft[] {
  const isSame = (table: typeof holdings | typeof submissions): ReturnType<typeof and> =>
    and(eq(table.playerId, tests.playerId), eq(table.sourceHash, tests.sourceHash));
  const itsVersions = db
    .select({ id: submissions.id })
    .from(submissions)
    .where(isSame(submissions));
  const isWaiting = sql`max(${tests.status} in ${UNFINISHED_TEST_STATUSES})`.mapWith(Boolean);
  return db
    .select({
      playerId: tests.playerId,
      sourceHash: tests.sourceHash,
      bytes: holdings.bytes,
      isWaiting,
    })
    .from(tests)
    .innerJoin(holdings, isSame(holdings))
    .where(and(eq(tests.playerId, playerId), notExists(itsVersions)))
    .groupBy(tests.sourceHash)
    .orderBy(asc(min(tests.id)))
    .all();
}

function dropDrafts(store: Store, drafts: Draft[], wantedBytes: number): void {
  let freed = 0;
  for (const draft of drafts) {
    if (freed >= wantedBytes) return;
    store.db.delete(tests).where(isOfHolding(tests, draft)).run();
    dropUnusedSources(store, [draft]);
    freed += draft.bytes;
  }
}

function refusal(bytes: number, used: number, quota: number): OverQuota {
  const takes = `This bot takes ${formatBytes(bytes)}`;
  const limit = `your storage quota of ${formatBytes(quota)}`;
  if (bytes > quota) {
    return new OverQuota(
      `${takes}, which is more than all of ${limit}. Make it smaller, or ask an organiser to raise the quota.`,
    );
  }
  return new OverQuota(
    `${takes}, and you have used ${formatBytes(used)} of ${limit}, so it was not stored. ` +
      "To make room, erase the sources of old versions under Storage on your account page: " +
      "their results and replays stay. Or ask an organiser to raise the quota.",
  );
}
