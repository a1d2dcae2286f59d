import { eq } from "drizzle-orm";
import type { LogEntry } from "../accounts/action-log";
import type { Store } from "../context";
import { lookup } from "../database/prepared";
import { type Contest, contests, type Series } from "../database/schema";
import { ladderById, ladderBySlug } from "../games/ladders";
import { Refusal } from "../refusal";
import { seriesOn } from "../series/series";

export type Phase = "upcoming" | "running" | "over";

const selectContest = lookup(contests, "ladderId");

/** Undefined for a game's standing ladder. */
export function findContest(store: Store, ladderId: number): Contest | undefined {
  return selectContest(store).get({ ladderId });
}

export function contestBySlug(store: Store, slug: string): Contest {
  const contest = findContest(store, ladderBySlug(store, slug).id);
  if (!contest) throw new Refusal("not-found", `${slug} is a game, not a contest.`);
  return contest;
}

export function updateContest({ db }: Store, ladderId: number, change: Partial<Contest>): void {
  db.update(contests).set(change).where(eq(contests.ladderId, ladderId)).run();
}

export function phaseOf({ startsAt, endsAt }: Contest): Phase {
  const now = new Date();
  if (now < startsAt) return "upcoming";
  return now < endsAt ? "running" : "over";
}

/** How the log names a ladder. */
export function titleOf(store: Store, ladderId: number): string {
  const contest = findContest(store, ladderId);
  return contest ? `“${contest.name}”` : `the ${ladderById(store, ladderId).slug} ladder`;
}

/** The log's entry for an act that bears on results. Once those are recorded, it is a correction. */
export function correction(
  contest: Contest | undefined,
  text: string,
  subjectId?: number,
): LogEntry {
  return { text, subjectId, correctedLadderId: contest?.recordedAt ? contest.ladderId : null };
}

export function finalOf(store: Store, ladderId: number): Series | undefined {
  return seriesOn(store, ladderId, "final")[0];
}

/** The marking of the whole class, and then those of single players, in the order started. */
export function markingsOf(store: Store, ladderId: number): Series[] {
  return seriesOn(store, ladderId, "marks").reverse();
}
