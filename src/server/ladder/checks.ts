import type { Fault } from "@/engine";
import type { Context } from "../context";
import type { Match, Submission } from "../database/schema";
import { gameOf } from "../games/games";
import { ladderById } from "../games/ladders";
import { nearestBossId } from "../games/leagues";
import { matchesStartedBy, queueMatch } from "../matches/records";
import { rivalsLineup, soloLineup } from "../seating/lineups";
import { submissionById } from "../submissions/records";

/** More than one, so that a single unlucky seed does not turn a bot away. */
const MOST_CHECKS = 3;

type CheckState = { verdict: "open" | "passed" } | { verdict: "failed"; cause: string };

const FORFEITED = "Its check match could not be played, and an organiser ruled it lost.";

export function challengerFault({ outcome, challengerSeat }: Match): Fault | null {
  return outcome?.faults[challengerSeat] ?? null;
}

/** Judges the checks so far, and queues another if that is needed to decide. */
export function continueChecks(context: Context, bot: Submission): CheckState {
  const checks = matchesStartedBy(context, bot, "check");
  const last = checks.at(-1);
  if (last) {
    if (last.ruling === "loss") return { verdict: "failed", cause: FORFEITED };
    if (last.ruling === "win") return { verdict: "passed" };
    if (last.status !== "played") return { verdict: "open" };
    const fault = challengerFault(last);
    if (!fault) return { verdict: "passed" };
    if (checks.length >= MOST_CHECKS) return { verdict: "failed", cause: describeFaults(fault) };
  }
  const bossId = nearestBossId(context, bot.ladderId, bot.league);
  const boss = bossId ? submissionById(context, bossId) : undefined;
  const isSolo = !boss && gameOf(context, ladderById(context, bot.ladderId)).seats.includes(1);
  const lineup = isSolo ? soloLineup(bot) : rivalsLineup(context, bot, [bot, boss], checks.length);
  queueMatch(context, { kind: "check", challenger: bot, lineup });
  return { verdict: "open" };
}

function describeFaults({ kind, turn, detail }: Fault): string {
  return `It faulted in all ${MOST_CHECKS} check matches. The last fault was "${kind}", on turn ${turn}: ${detail}`;
}
