// A player's bots leave a ladder while the player may not take part, and none is lost by it.

import { and, asc, eq, notInArray, type SQL } from "drizzle-orm";
import type { Context, Store } from "../context";
import { type Stage, type Submission, submissions } from "../database/schema";
import { ladderById } from "../games/ladders";
import { gateOf } from "../games/leagues";
import { resumeMatchesOf } from "../matches/records";
import { findEntry, RETIRED_STAGES, updateSubmission } from "../submissions/records";
import { moveOn, retire } from "./progress";
import { findStanding, updateStanding } from "./standings";

function botsOf({ db }: Store, playerId: number, ladderId: number, condition: SQL): Submission[] {
  const isTheirs = and(eq(submissions.playerId, playerId), eq(submissions.ladderId, ladderId));
  return db
    .select()
    .from(submissions)
    .where(and(isTheirs, condition))
    .orderBy(asc(submissions.id))
    .all();
}

/** The active bot rests, which keeps its player's league. Any that still wait show as rejected. */
export function suspendBots(
  context: Context,
  playerId: number,
  ladderId: number,
  message: string,
): void {
  const activeId = findEntry(context, playerId, ladderId)?.activeId;
  const isAlive = notInArray(submissions.stage, RETIRED_STAGES);
  for (const bot of botsOf(context, playerId, ladderId, isAlive)) {
    retire(context, bot, { stage: bot.id === activeId ? "resting" : "rejected", message });
    updateSubmission(context, bot.id, { isSuspended: true });
  }
}

/** Each carries on where it stopped, even past a deadline, which it had met. */
export function resumeBots(context: Context, playerId: number, ladderId: number): void {
  for (const bot of botsOf(context, playerId, ladderId, eq(submissions.isSuspended, true))) {
    const stage = stageToResume(context, bot);
    updateStanding(context, bot.id, bot.league, { isCurrent: true });
    resumeMatchesOf(context, bot);
    moveOn(context, bot.id, { stage, message: null, failure: null, isSuspended: false });
    context.events.emit("board", ladderId, bot.league);
  }
}

/** One that was done with its gate plays only the ranking matches that it was still owed. */
function stageToResume(context: Context, { id, ladderId, league }: Submission): Stage {
  const standing = findStanding(context, id, league);
  if (!standing) return "queued";
  const gate = gateOf(context, ladderById(context, ladderId), league);
  const verdict = standing.gate?.verdict;
  const isDone = !gate || verdict === "failed" || (verdict === "passed" && !gate.leadsTo.isOpen);
  return isDone ? "ranking" : "gate";
}
