import { isUtf8 } from "node:buffer";
import { and, eq } from "drizzle-orm";
import { at, type Fault, LEAGUES, type League } from "@/engine";
import type { GameResult } from "@/ranking";
import type { LanguageId } from "@/runner/language-ids";
import {
  findPlayer,
  maySeePrivate,
  type PublicPlayer,
  type Reader,
  toPublicPlayer,
} from "../accounts/players";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import {
  type GateScore,
  type Ladder,
  type Match,
  matches,
  type Stage,
  type Submission,
  submissions,
} from "../database/schema";
import { challengerFault } from "../ladder/checks";
import { gateResult } from "../ladder/gates";
import { gateOf, ladderById } from "../ladder/ladders";
import { type GateView, gateView } from "../ladder/overview";
import { findStanding } from "../ladder/standings";
import { matchesStartedBy } from "../matches/records";
import { Refusal } from "../refusal";
import { findSubmission } from "./records";
import { loadSource } from "./sources";
import { type SubmissionSummary, summariseSubmissions } from "./summaries";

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
  /** Whether the reader may see its source, build log and stderr. */
  isOpenToReader: boolean;
  buildLog: string | null;
  checks: { matchId: number; league: League; fault: Fault | null }[];
  /** From its first league to its last. */
  gates: GateAttempt[];
  ranking: { played: number; total: number } | null;
}

function requireSubmission(store: Store, id: number): Submission {
  const bot = findSubmission(store, id);
  if (!bot) throw new Refusal("not-found", `There is no submission ${id}.`);
  return bot;
}

export function submissionReport(
  context: Context,
  reader: Reader | null,
  id: number,
): SubmissionReport {
  const bot = requireSubmission(context, id);
  const ladder = ladderById(context, bot.ladderId);
  const isOpenToReader = maySeePrivate(reader, bot.playerId);
  return {
    ...at(summariseSubmissions(context, eq(submissions.id, id), 1), 0),
    player: toPublicPlayer(existing(findPlayer(context, bot.playerId))),
    stage: bot.stage,
    message: bot.message,
    isHeld: isHeld(context, bot),
    isOpenToReader,
    buildLog: isOpenToReader ? bot.buildLog : null,
    checks: LEAGUES.flatMap((league) => matchesStartedBy(context, { id, league }, "check"))
      .filter(({ status }) => status === "played")
      .map((match) => ({ matchId: match.id, league: match.league, fault: challengerFault(match) })),
    gates: LEAGUES.flatMap((league) => gateAttempt(context, ladder, id, league) ?? []),
    ranking: rankingProgress(context, bot),
  };
}

function isHeld({ db }: Store, { id, stage, failure }: Submission): boolean {
  if (stage === "building") return failure !== null;
  if (stage !== "checking" && stage !== "gate") return false;
  const hasFailed = and(eq(matches.status, "failed"), eq(matches.challengerId, id));
  return db.select().from(matches).where(hasFailed).get() !== undefined;
}

function gateAttempt(
  context: Context,
  ladder: Ladder,
  id: number,
  league: League,
): GateAttempt | undefined {
  const score = findStanding(context, id, league)?.gate;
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
  const games = matchesStartedBy(context, { id, league }, gate.kind)
    .filter(({ status }) => status !== "cancelled")
    .map(toGame);
  return { ...score, league, gate: view, games };
}

function rankingProgress(store: Store, bot: Submission): SubmissionReport["ranking"] {
  if (bot.stage !== "ranking" && bot.stage !== "ranked") return null;
  const started = matchesStartedBy(store, bot, "ranking");
  const played = started.filter(({ sequence }) => sequence !== null).length;
  const waiting = started.filter(({ status }) => status === "queued").length;
  return { played, total: played + waiting + bot.rankingOwed };
}

export interface SourceView {
  language: LanguageId;
  entry: string;
  /** `text` is null for a file that is not text. */
  files: { path: string; bytes: number; text: string | null }[];
}

export function submissionSource(store: Store, reader: Reader, id: number): SourceView {
  const bot = requireSubmission(store, id);
  if (!maySeePrivate(reader, bot.playerId)) {
    throw new Refusal("forbidden", "Only a bot's owner and the organisers can read its source.");
  }
  const { language, entry, files } = existing(loadSource(store, bot.sourceHash));
  const shown = files.map(({ path, content }) => ({
    path,
    bytes: content.length,
    text: isUtf8(content) && !content.includes(0) ? new TextDecoder().decode(content) : null,
  }));
  return { language, entry, files: shown };
}
