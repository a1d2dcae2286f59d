import { and, eq, isNull } from "drizzle-orm";
import { type Fault, LEAGUES, type League } from "@/engine";
import type { GameResult } from "@/ranking";
import { type PublicPlayer, publicPlayerById, type User } from "../accounts/players";
import type { Store } from "../context";
import {
  type GateScore,
  type Match,
  matches,
  type Stage,
  type Submission,
} from "../database/schema";
import { gateOf } from "../games/leagues";
import { challengerFault } from "../ladder/checks";
import { gateResult } from "../ladder/gates";
import { findStanding } from "../ladder/standings";
import { matchesStartedBy } from "../matches/records";
import { BUSY_STAGES } from "../submissions/records";
import type { QueryContext } from "./context";
import { type GateView, gateView } from "./overview";
import { jobsAheadOf } from "./queue";
import { type SubmissionSummary, summarise } from "./submissions";
import { maySeePrivate, type SeenSubmission, seeMatchesOf, seeSubmission } from "./visibility";

export interface GateGame {
  matchId: number;
  /** Null until it is played. In a trial, a pass is a win. */
  result: GameResult | null;
  score: number | null;
  verdict: string | null;
  /** What ended it for the bot, in a few words. */
  cause: string | null;
}

export interface GateAttempt extends GateScore {
  league: League;
  gate: GateView;
  games: GateGame[];
  /** When the league above opens, if it has not yet. A bot that has passed moves up then. */
  waitsUntil: string | null;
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
  isPaused: boolean;
  /** Its place in the queue: 0 while a worker has a job of its, and null if it waits for none. */
  jobsAhead: number | null;
  /** Whether the user may see its source, build log and stderr. */
  isOpenToReader: boolean;
  buildLog: string | null;
  checks: { matchId: number; league: League; fault: Fault | null }[];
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
  const isOpenToReader = maySeePrivate(user, bot.playerId);
  return {
    ...summarise(context, seen),
    player: publicPlayerById(context, bot.playerId),
    stage: bot.stage,
    message: bot.message,
    isHeld: isCurrent && isHeld(context, bot),
    isPaused: ladder.isPaused,
    jobsAhead:
      isCurrent && BUSY_STAGES.includes(bot.stage) ? jobsAheadOf(context, "submission", id) : null,
    isOpenToReader,
    buildLog: isOpenToReader ? bot.buildLog : null,
    checks: LEAGUES.flatMap((league) => seeMatchesOf(context, seen, league, "check"))
      .filter(({ status }) => status === "played")
      .map((match) => ({ matchId: match.id, league: match.league, fault: challengerFault(match) })),
    gates: LEAGUES.flatMap((league) => gateAttempt(context, seen, league) ?? []),
    ranking: isCurrent ? rankingProgress(context, bot) : null,
  };
}

function isHeld({ db }: Store, { id, stage, failure }: Submission): boolean {
  if (stage === "building") return failure !== null;
  if (stage !== "checking" && stage !== "gate") return false;
  const hasFailed = and(
    eq(matches.status, "failed"),
    eq(matches.challengerId, id),
    isNull(matches.seriesId),
  );
  return db.select().from(matches).where(hasFailed).get() !== undefined;
}

function gateAttempt(
  context: QueryContext,
  seen: SeenSubmission,
  league: League,
): GateAttempt | undefined {
  const { bot, ladder, isCurrent } = seen;
  const score = findStanding(context, bot.id, league, isCurrent ? "live" : "frozen")?.gate;
  const gate = score && gateOf(context, ladder, league);
  const view = gate && gateView(context, ladder, league);
  if (!view) return undefined;
  const toGame = (match: Match): GateGame => ({
    matchId: match.id,
    result: gateResult(gate, match),
    score: match.outcome?.scores[match.challengerSeat] ?? null,
    verdict: match.outcome?.verdicts?.[match.challengerSeat] ?? null,
    cause: match.outcome?.causes?.[match.challengerSeat] ?? null,
  });
  const games = seeMatchesOf(context, seen, league, gate.kind).map(toGame);
  const waitsUntil = gate.leadsTo.isOpen ? null : (gate.leadsTo.opensAt?.toISOString() ?? null);
  return { ...score, league, gate: view, games, waitsUntil };
}

function rankingProgress(store: Store, bot: Submission): SubmissionReport["ranking"] {
  if (bot.stage !== "ranking" && bot.stage !== "ranked") return null;
  const started = matchesStartedBy(store, bot, "ranking");
  const played = started.filter(({ sequence }) => sequence !== null).length;
  const waiting = started.filter(({ status }) => status === "queued").length;
  return { played, total: played + waiting + bot.rankingOwed };
}
