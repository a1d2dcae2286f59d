// What an organiser can do about a build or a match that keeps failing.

import { secureSeed } from "@/engine";
import { act } from "../accounts/action-log";
import type { User } from "../accounts/players";
import { titleOf } from "../contests/contests";
import type { Context, Store } from "../context";
import type { Match } from "../database/schema";
import { advance } from "../ladder/progress";
import { findMatch, forfeitBy, ruleOnMatch, seatsOf, updateMatch } from "../matches/records";
import { Refusal } from "../refusal";
import { countFailures, requeueFailures } from "../scheduler/failures";
import { findSubmission, updateSubmission } from "../submissions/records";

export function retryFailures(context: Context, organiser: User): number {
  if (countFailures(context) === 0) return 0;
  return act(context, organiser, { text: "retried the failed jobs" }, () =>
    requeueFailures(context),
  );
}

function failedMatch(store: Store, id: number): Match {
  const match = findMatch(store, id);
  if (match?.status !== "failed")
    throw new Refusal("conflict", `Match ${id} is not among the failures.`);
  return match;
}

/** It counts for nobody. A check or a gate can't do without it, and plays another seed instead. */
export function voidMatch(context: Context, organiser: User, id: number): void {
  const match = failedMatch(context, id);
  const text = `voided match ${id} in ${titleOf(context, match.ladderId)}`;
  act(context, organiser, { text }, () => {
    if (match.seriesId || match.kind === "ranking") ruleOnMatch(context, match, "void");
    else updateMatch(context, id, { status: "queued", failure: null, seed: secureSeed() });
    context.events.emit("changed", `submission ${match.challengerId}`);
  });
}

/** The bot in this seat loses it. */
export function forfeitMatch(context: Context, organiser: User, id: number, seat: number): void {
  const match = failedMatch(context, id);
  const loser = seatsOf(context, id)[seat];
  if (!loser) throw new Refusal("invalid", `Match ${id} has no seat ${seat}.`);
  if (loser.isFiller || match.slot?.table) {
    throw new Refusal("invalid", "Only one of two rivals can forfeit a match. Void this one.");
  }
  if (match.kind === "ranking") {
    throw new Refusal("invalid", "Ratings count only matches that were played. Void this one.");
  }
  const text = `ruled match ${id} in ${titleOf(context, match.ladderId)} forfeited by`;
  act(context, organiser, { text, subjectId: loser.playerId }, () => {
    ruleOnMatch(context, match, forfeitBy(match, seat));
    advance(context, match.challengerId);
    context.events.emit("changed", `submission ${match.challengerId}`);
  });
}

/** The player's earlier bot plays on, as if this one had not compiled. */
export function rejectBuild(context: Context, organiser: User, id: number): void {
  const bot = findSubmission(context, id);
  if (bot?.stage !== "building" || bot.failure === null) {
    throw new Refusal("conflict", `The build of submission ${id} is not among the failures.`);
  }
  const text = `gave up on building version ${bot.version} in ${titleOf(context, bot.ladderId)} of`;
  const message = "The server could not build it, and an organiser gave up trying.";
  act(context, organiser, { text, subjectId: bot.playerId }, () =>
    updateSubmission(context, id, { stage: "rejected", message, failure: null }),
  );
}
