import { ALL_LEAGUES, type Fault, type League } from "@/engine";
import { type PublicPlayer, publicPlayerById, type User } from "../accounts/players";
import type { Store } from "../context";
import { lookup } from "../database/prepared";
import { type Match, matches, type Stage, type Submission } from "../database/schema";
import { challengerFault } from "../ladder/checks";
import { matchesStartedBy } from "../matches/records";
import { BUSY_STAGES } from "../submissions/records";
import type { QueryContext } from "./context";
import { type FaultRecord, faultRecord, lastWords } from "./faults";
import { type GateAttempt, gateAttempt } from "./gate-attempts";
import { jobsAheadOf } from "./queue";
import { type SubmissionSummary, summarise } from "./submissions";
import { maySeePrivate, maySeeSource, seeMatchesOf, seeSubmission } from "./visibility";

interface Check {
  matchId: number;
  league: League;
  fault: Fault | null;
  /** The end of its stderr, after a fault, for a user who may read that. */
  stderr: string | null;
}

/** All that a submission's page shows. */
export interface SubmissionReport extends SubmissionSummary {
  player: PublicPlayer;
  /** Finer than `status`, which calls checking, gate and ranking all `playing`. */
  stage: Stage;
  /** Why it is rejected or resting. */
  message: string | null;
  /** Whether it waits for an organiser, after a failure of the server's. */
  isHeld: boolean;
  /** It is out of play only because its player is. */
  isSuspended: boolean;
  isPaused: boolean;
  /** Its place in the queue: 0 while a worker has a job of its, and null if it waits for none. */
  jobsAhead: number | null;
  /** Whether the user may see its source, build log and stderr. */
  isOpenToReader: boolean;
  /** A former teammate may see an earlier version's source, and none of the rest. */
  isSourceOpen: boolean;
  buildLog: string | null;
  buildWarnings: string | null;
  checks: Check[];
  faults: FaultRecord | null;
  /** From its first league to its last. */
  gates: GateAttempt[];
  ranking: { played: number; total: number } | null;
}

export function submissionReport(
  context: QueryContext,
  user: User | null,
  id: number,
): SubmissionReport {
  const seen = seeSubmission(context, user, id);
  const { bot, ladder, isCurrent } = seen;
  const isOpenToReader = maySeePrivate(context, user, bot);
  return {
    ...summarise(context, user, seen),
    player: publicPlayerById(context, bot.playerId),
    stage: bot.stage,
    message: bot.message,
    isHeld: isCurrent && isHeld(context, bot),
    isSuspended: isCurrent && bot.isSuspended,
    isPaused: ladder.isPaused,
    jobsAhead:
      isCurrent && BUSY_STAGES.includes(bot.stage) ? jobsAheadOf(context, "submission", id) : null,
    isOpenToReader,
    isSourceOpen: maySeeSource(context, user, bot),
    buildLog: isOpenToReader ? bot.buildLog : null,
    buildWarnings: isOpenToReader ? bot.buildWarnings : null,
    checks: ALL_LEAGUES.flatMap((league) => seeMatchesOf(context, seen, league, "check"))
      .filter(({ status }) => status === "played")
      .map((match) => toCheck(context, user, bot, match)),
    faults: faultRecord(context, user, seen),
    gates: ALL_LEAGUES.flatMap((league) => gateAttempt(context, seen, league) ?? []),
    ranking: isCurrent ? rankingProgress(context, bot) : null,
  };
}

function toCheck(store: Store, user: User | null, bot: Submission, match: Match): Check {
  const { id: matchId, league, challengerSeat: seat } = match;
  const fault = challengerFault(match);
  return {
    matchId,
    league,
    fault,
    stderr: fault && lastWords(store, user, bot, { matchId, seat }),
  };
}

const selectOwnMatches = lookup(matches, "status", "challengerId");

function isHeld(store: Store, { id, stage, failure }: Submission): boolean {
  if (stage === "building") return failure !== null;
  if (stage !== "checking" && stage !== "gate") return false;
  const failed = selectOwnMatches(store).all({ status: "failed", challengerId: id });
  return failed.some(({ seriesId }) => seriesId === null);
}

function rankingProgress(store: Store, bot: Submission): SubmissionReport["ranking"] {
  if (bot.stage !== "ranking" && bot.stage !== "ranked") return null;
  const started = matchesStartedBy(store, bot, "ranking");
  const played = started.filter(({ sequence }) => sequence !== null).length;
  const waiting = started.filter(({ status }) => status === "queued").length;
  return { played, total: played + waiting + bot.rankingOwed };
}
