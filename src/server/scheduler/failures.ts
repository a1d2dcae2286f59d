import { and, eq, isNotNull } from "drizzle-orm";
import type { Context } from "../context";
import { existing, inTransaction } from "../database/database";
import { matches, submissions } from "../database/schema";
import { advance } from "../ladder/progress";
import { findMatch, updateMatch } from "../matches/records";
import { updateSubmission } from "../submissions/records";

/** A build or match that failed again and again for a reason of ours. No bot loses by it. */
export interface Failure {
  kind: "build" | "match";
  /** The match's id, or the submission's for a build. */
  id: number;
  /** The submission that was waiting for it. */
  submissionId: number;
  message: string;
}

const FAILURES_SHOWN = 100;
const IS_FAILED_BUILD = and(eq(submissions.stage, "building"), isNotNull(submissions.failure));
const IS_FAILED_MATCH = eq(matches.status, "failed");

export function giveUpOnBuild(context: Context, submissionId: number, failure: string): void {
  updateSubmission(context, submissionId, { failure });
}

/** A check or gate waits for the match to be retried. Ranking carries on without it. */
export function giveUpOnMatch(context: Context, matchId: number, failure: string): void {
  inTransaction(context.db, () => {
    const { status, challengerId } = existing(findMatch(context, matchId));
    if (status !== "queued") return;
    updateMatch(context, matchId, { status: "failed", failure });
    advance(context, challengerId);
    context.events.emit("changed", `submission ${challengerId}`);
  });
}

export function listFailures({ db }: Context): Failure[] {
  const builds = db.select().from(submissions).where(IS_FAILED_BUILD).limit(FAILURES_SHOWN).all();
  const failed = db.select().from(matches).where(IS_FAILED_MATCH).limit(FAILURES_SHOWN).all();
  return [
    ...builds.map(({ id, failure }): Failure => {
      return { kind: "build", id, submissionId: id, message: failure ?? "" };
    }),
    ...failed.map(({ id, challengerId, failure }): Failure => {
      return { kind: "match", id, submissionId: challengerId, message: failure ?? "" };
    }),
  ];
}

/** Queues every failed build and match again, and says how many there were. */
export function requeueFailures({ db, events }: Context): number {
  const retried = inTransaction(db, () => [
    db.update(submissions).set({ failure: null }).where(IS_FAILED_BUILD).run(),
    db.update(matches).set({ status: "queued", failure: null }).where(IS_FAILED_MATCH).run(),
  ]);
  events.emit("work");
  return retried.reduce((total, { changes }) => total + changes, 0);
}
