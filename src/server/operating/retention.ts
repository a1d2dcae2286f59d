import { and, asc, inArray, lt, not } from "drizzle-orm";
import type { Store } from "../context";
import { inTransaction } from "../database/database";
import { matches, stderrLogs, tests } from "../database/schema";
import { retention } from "../settings";
import { dropUnusedSources } from "../submissions/sources";
import { daysAgo } from "../time";
import { IS_UNFINISHED } from "../workbench/tests";

/** Only the oldest rows are looked at, so that a sweep is short however much is stored. */
const BATCH = 200;

/** Deletes a batch of the stderr and the test matches that are past their time. */
export function sweep(store: Store): void {
  const { stderrDays, testDays } = retention(store);
  if (stderrDays !== null) sweepStderr(store, daysAgo(stderrDays));
  if (testDays !== null) sweepTests(store, daysAgo(testDays));
}

function sweepStderr({ db }: Store, cutoff: Date): void {
  const { matchId } = stderrLogs;
  const oldest = db.select({ matchId }).from(stderrLogs).orderBy(asc(matchId)).limit(BATCH);
  const due = db
    .select({ id: matches.id })
    .from(matches)
    .where(and(inArray(matches.id, oldest), lt(matches.playedAt, cutoff)));
  if (due.get()) db.delete(stderrLogs).where(inArray(matchId, due)).run();
}

function sweepTests(store: Store, cutoff: Date): void {
  const { db } = store;
  const oldest = db.select({ id: tests.id }).from(tests).orderBy(asc(tests.id)).limit(BATCH);
  const isDue = and(inArray(tests.id, oldest), lt(tests.createdAt, cutoff), not(IS_UNFINISHED));
  if (!db.select().from(tests).where(isDue).get()) return;
  inTransaction(db, () => {
    dropUnusedSources(store, db.delete(tests).where(isDue).returning().all());
  });
}
