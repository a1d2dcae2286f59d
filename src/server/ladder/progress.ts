import { and, eq, lt, notInArray } from "drizzle-orm";
import { higherLeague, LEAGUE_NAMES, type League, lowestLeague, newsBetween } from "@/engine";
import type { Context } from "../context";
import { type Ladder, type Submission, submissions } from "../database/schema";
import { gameOf } from "../games/games";
import { ladderById } from "../games/ladders";
import { gateOf } from "../games/leagues";
import { cancelMatchesOf, matchesStartedBy } from "../matches/records";
import {
  findEntry,
  RETIRED_STAGES,
  saveEntry,
  submissionById,
  updateSubmission,
} from "../submissions/records";
import { continueChecks } from "./checks";
import { continueGate } from "./gates";
import { addStanding, updateStanding } from "./standings";

/**
 * Moves a submission as far along its way as its matches allow, and queues the ones it needs next.
 * All it knows is in the database, so it may be called at any time, inside a transaction.
 */
export function advance(context: Context, submissionId: number): void {
  const bot = submissionById(context, submissionId);
  const ladder = ladderById(context, bot.ladderId);
  if (bot.stage === "checking") advanceChecks(context, ladder, bot);
  else if (bot.stage === "gate") advanceGate(context, ladder, bot);
  else if (bot.stage === "ranking") advanceRanking(context, bot);
}

export function moveOn(context: Context, submissionId: number, change: Partial<Submission>): void {
  updateSubmission(context, submissionId, change);
  advance(context, submissionId);
}

function advanceChecks(context: Context, ladder: Ladder, bot: Submission): void {
  const checks = continueChecks(context, bot);
  if (checks.verdict === "open") return;
  const entry = findEntry(context, bot.playerId, ladder.id);
  if (checks.verdict === "failed") {
    if (entry?.activeId === bot.id) rest(context, ladder, bot, checks.cause);
    else updateSubmission(context, bot.id, { stage: "rejected", message: checks.cause });
    return;
  }
  // The player's old bot may have been promoted while this one was being checked.
  const league = higherLeague(bot.league, entry?.league ?? bot.league);
  if (rulesChange(context, ladder, bot.league, league)) moveOn(context, bot.id, { league });
  else activate(context, { ...bot, league });
}

function rulesChange(context: Context, ladder: Ladder, from: League, to: League): boolean {
  return newsBetween(gameOf(context, ladder), from, to).length > 0;
}

function rest(context: Context, ladder: Ladder, bot: Submission, faults: string): void {
  const game = gameOf(context, ladder);
  const news = newsBetween(game, lowestLeague(game), bot.league).at(-1);
  const message = `The rules change in ${LEAGUE_NAMES[bot.league]}: ${news} ${faults}`;
  updateSubmission(context, bot.id, { stage: "resting", message });
}

/** Makes a checked bot its player's active one, in place of every earlier bot still alive. */
function activate(context: Context, bot: Submission): void {
  const isEarlier = and(
    eq(submissions.playerId, bot.playerId),
    eq(submissions.ladderId, bot.ladderId),
    lt(submissions.id, bot.id),
    notInArray(submissions.stage, RETIRED_STAGES),
  );
  for (const old of context.db.select().from(submissions).where(isEarlier).all()) {
    retire(context, old, { stage: "replaced", message: null });
  }
  enterLeague(context, bot);
}

/** Takes a bot off its board and out of the queue. */
export function retire(
  context: Context,
  bot: Submission,
  end: Pick<Submission, "stage" | "message">,
): void {
  updateSubmission(context, bot.id, end);
  leaveLeague(context, bot);
}

function enterLeague(context: Context, bot: Submission): void {
  saveEntry(context, bot);
  addStanding(context, bot);
  moveOn(context, bot.id, { league: bot.league, stage: "gate" });
}

function leaveLeague(context: Context, bot: Submission): void {
  updateStanding(context, bot.id, bot.league, { isCurrent: false });
  context.events.emit("board", bot.ladderId, bot.league);
  // Those who were about to meet it are owed another opponent.
  for (const { challengerId } of cancelMatchesOf(context, bot.id)) {
    const { stage, rankingOwed } = submissionById(context, challengerId);
    if (stage === "ranking") moveOn(context, challengerId, { rankingOwed: rankingOwed + 1 });
  }
}

function advanceGate(context: Context, ladder: Ladder, bot: Submission): void {
  const gate = gateOf(context, ladder, bot.league);
  const verdict = gate && continueGate(context, bot, gate).verdict;
  if (verdict === "open") return;
  // A bot that has passed is ranked where it is until the league above opens.
  if (gate?.leadsTo.isOpen && verdict === "passed")
    promote(context, ladder, bot, gate.leadsTo.league);
  else moveOn(context, bot.id, { stage: "ranking", rankingOwed: ladder.rankingMatches });
}

export function promote(context: Context, ladder: Ladder, bot: Submission, league: League): void {
  leaveLeague(context, bot);
  const promoted = { ...bot, league };
  if (!rulesChange(context, ladder, bot.league, league)) {
    enterLeague(context, promoted);
    return;
  }
  // The league is the player's for good, whatever the new check finds.
  saveEntry(context, promoted);
  moveOn(context, bot.id, { league, stage: "checking" });
}

/** The scheduler starts ranking matches one by one, so that each is paired on fresh ratings. */
function advanceRanking(context: Context, bot: Submission): void {
  if (bot.rankingOwed > 0) return;
  const started = matchesStartedBy(context, bot, "ranking");
  if (started.some(({ status }) => status === "queued")) return;
  updateSubmission(context, bot.id, { stage: "ranked" });
}
