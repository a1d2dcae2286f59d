import { and, count, eq, isNotNull, type SQL } from "drizzle-orm";
import type { Context, Store } from "../context";
import { existing, inTransaction } from "../database/database";
import { matches, submissions } from "../database/schema";
import { advance, moveOn } from "../ladder/progress";
import { findMatch, updateMatch } from "../matches/records";
import { submissionById, updateSubmission } from "../submissions/records";
import { updateTest } from "../workbench/tests";
import type { Task } from "./task";

export const IS_FAILED_BUILD = and(
  eq(submissions.stage, "building"),
  isNotNull(submissions.failure),
);
export const IS_FAILED_MATCH = eq(matches.status, "failed");

export function giveUpOnBuild(context: Context, submissionId: number, failure: string): void {
  // It may have been replaced or suspended while it was building.
  if (submissionById(context, submissionId).stage !== "building") return;
  updateSubmission(context, submissionId, { failure });
}

/** A check, gate or series waits for the organiser. Ranking carries on without the match. */
export function giveUpOnMatch(context: Context, matchId: number, failure: string): void {
  inTransaction(context.db, () => {
    const { status, kind, challengerId } = existing(findMatch(context, matchId));
    if (status !== "queued") return;
    updateMatch(context, matchId, { status: "failed", failure });
    if (kind === "ranking") advance(context, challengerId);
    context.events.emit("changed", `submission ${challengerId}`);
  });
}

/** Takes out of the queue a task that our own code could not finish, or it would come up for ever. */
export function giveUpOnTask(context: Context, { kind, id }: Task, failure: string): void {
  if (kind === "build") giveUpOnBuild(context, id, failure);
  else if (kind === "match") giveUpOnMatch(context, id, failure);
  else if (kind === "test") updateTest(context, id, { status: "failed" });
  else moveOn(context, id, { rankingOwed: 0 });
}

export function countFailedMatches({ db }: Store, ladderId?: number): number {
  const isWanted = and(IS_FAILED_MATCH, ladderId ? eq(matches.ladderId, ladderId) : undefined);
  return existing(db.select({ total: count() }).from(matches).where(isWanted).get()).total;
}

export function countFailures({ db }: Store): number {
  const builds = db.select({ total: count() }).from(submissions).where(IS_FAILED_BUILD);
  return existing(builds.get()).total + countFailedMatches({ db });
}

/** Queues every failed build and match again, or those of one ladder, and says how many there were. */
export function requeueFailures({ db, events }: Context, ladderId?: number): number {
  const isWanted = (table: typeof matches | typeof submissions): SQL | undefined =>
    ladderId ? eq(table.ladderId, ladderId) : undefined;
  const retried = inTransaction(db, () => [
    db
      .update(submissions)
      .set({ failure: null })
      .where(and(IS_FAILED_BUILD, isWanted(submissions)))
      .run(),
    db
      .update(matches)
      .set({ status: "queued", failure: null })
      .where(and(IS_FAILED_MATCH, isWanted(matches)))
      .run(),
  ]);
  events.emit("work");
  return retried.reduce((total, { changes }) => total + changes, 0);
}
