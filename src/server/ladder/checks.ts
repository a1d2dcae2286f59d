import { type Fault, isAbove } from "@/engine";
import type { Context } from "../context";
import type { Ladder, Match, Submission } from "../database/schema";
import { matchesStartedBy, queueMatch } from "../matches/records";
import { submissionById } from "../submissions/records";
import { openLeagues } from "./ladders";

/** More than one, so that a single unlucky seed does not turn a bot away. */
const MOST_CHECKS = 3;

export type CheckState = { verdict: "open" | "passed" } | { verdict: "failed"; fault: Fault };

export function challengerFault({ outcome, challengerSeat }: Match): Fault | null {
  return outcome?.faults[challengerSeat] ?? null;
}

/** Judges the checks so far, and queues another if that is needed to decide. */
export function continueChecks(context: Context, ladder: Ladder, bot: Submission): CheckState {
  const checks = matchesStartedBy(context, bot, "check");
  const last = checks.at(-1);
  if (last) {
    if (last.status !== "played") return { verdict: "open" };
    const fault = challengerFault(last);
    if (!fault) return { verdict: "passed" };
    if (checks.length >= MOST_CHECKS) return { verdict: "failed", fault };
  }
  const opponent = sparringPartner(context, ladder, bot);
  const challengerSeat = checks.length % 2;
  queueMatch(context, { kind: "check", challenger: bot, opponent, challengerSeat });
  return { verdict: "open" };
}

/** The league's boss, or else the nearest one below. With neither, the game is one to play solo. */
function sparringPartner(
  context: Context,
  ladder: Ladder,
  bot: Submission,
): Submission | undefined {
  const bossId = openLeagues(context, ladder.id).findLast(
    (open) => open.bossId !== null && !isAbove(open.league, bot.league),
  )?.bossId;
  return bossId ? submissionById(context, bossId) : undefined;
}

export function describeFailedChecks({ kind, turn, detail }: Fault): string {
  return `It faulted in all ${MOST_CHECKS} check matches. The last fault was "${kind}", on turn ${turn}: ${detail}`;
}
