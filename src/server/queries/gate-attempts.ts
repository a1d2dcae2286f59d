import { at, type League } from "@/engine";
import type { GameResult } from "@/ranking";
import type { Context } from "../context";
import { existing } from "../database/database";
import type { GateScore, Match } from "../database/schema";
import { gateOf, type LadderGate } from "../games/leagues";
import { challengerFault } from "../ladder/checks";
import { gateResult } from "../ladder/gates";
import { findStanding } from "../ladder/standings";
import { rivalSeatOf, seatsOf } from "../matches/records";
import { type GateView, gateView } from "./overview";
import { hintAt } from "./statement";
import { type SeenSubmission, seeMatchesOf } from "./visibility";

export interface GateGame {
  matchId: number;
  /** Null until it is played. In a trial, a pass is a win. */
  result: GameResult | null;
  /** Null for a game that has no replay: one still to play, or one that was forfeited. */
  score: number | null;
  verdict: string | null;
  /** What ended it for the bot, in a few words. */
  cause: string | null;
}

export interface GateAdvice {
  /** The losses in which the bot faulted, and whether the rest would not have put it behind. */
  lostByFault: number;
  didFaultsDecide: boolean;
  /** The loss without a fault in which it came nearest. `scores` has its own first. */
  closestLoss: { matchId: number; scores: number[]; turns: number } | null;
  /** How to beat this boss or trial, in Markdown. A boss that an organiser copied has none. */
  hint: string | null;
}

export interface GateAttempt extends GateScore {
  league: League;
  gate: GateView;
  games: GateGame[];
  /** When its last game was played. */
  playedAt: string | null;
  /** When the league above opens, if it has not yet. A bot that has passed moves up then. */
  waitsUntil: string | null;
  /** Only for an attempt that has failed. */
  advice: GateAdvice | null;
}

/** A bot's latest duel or trial in a league. */
export function gateAttempt(
  context: Context,
  seen: SeenSubmission,
  league: League,
): GateAttempt | undefined {
  const { bot, ladder, isCurrent } = seen;
  const score = findStanding(context, bot.id, league, isCurrent ? "live" : "frozen")?.gate;
  const gate = score && gateAsMet(context, seen, league);
  if (!gate) return undefined;
  const matches = seeMatchesOf(context, seen, league, gate.kind, gate.bossId);
  const losses = matches.filter((match) => match.outcome && gateResult(gate, match) === "loss");
  return {
    ...score,
    league,
    gate: gateView(context, ladder, gate),
    games: matches.map((match) => toGame(gate, match)),
    playedAt: matches.findLast(({ playedAt }) => playedAt)?.playedAt?.toISOString() ?? null,
    waitsUntil: gate.leadsTo.isOpen ? null : (gate.leadsTo.opensAt?.toISOString() ?? null),
    advice:
      score.verdict === "failed"
        ? { ...lessonsOf(gate, score, losses), hint: hintAt(context, ladder, gate) }
        : null,
  };
}

/** A release may have given the league another boss since the duel. */
function gateAsMet(context: Context, seen: SeenSubmission, league: League): LadderGate | undefined {
  const gate = gateOf(context, seen.ladder, league);
  const last = seeMatchesOf(context, seen, league, "duel").at(-1);
  if (gate?.kind !== "duel" || !last) return gate;
  return { ...gate, bossId: at(seatsOf(context, last.id), rivalSeatOf(last)).submissionId };
}

function toGame(gate: LadderGate, match: Match): GateGame {
  const { id, outcome, challengerSeat } = match;
  return {
    matchId: id,
    result: gateResult(gate, match),
    score: outcome?.scores[challengerSeat] ?? null,
    verdict: outcome?.verdicts?.[challengerSeat] ?? null,
    cause: outcome?.causes?.[challengerSeat] ?? null,
  };
}

function lessonsOf(gate: LadderGate, score: GateScore, losses: Match[]): Omit<GateAdvice, "hint"> {
  const fairLosses = losses.filter((match) => !challengerFault(match));
  const lostByFault = losses.length - fairLosses.length;
  const lossesAllowed = gate.kind === "duel" ? score.wins : 0;
  return {
    lostByFault,
    didFaultsDecide: lostByFault > 0 && score.losses - lostByFault <= lossesAllowed,
    closestLoss: closestOf(fairLosses),
  };
}

/** Where the scores don't tell the losses apart, the bot came nearest in the longest. */
function closestOf(losses: Match[]): GateAdvice["closestLoss"] {
  const gapOf = ([own = 0, rival = 0]: number[]): number => rival - own;
  const told = losses.map((match) => {
    const { id, outcome, challengerSeat, turns } = match;
    const { scores } = existing(outcome ?? undefined);
    const ownFirst = [challengerSeat, rivalSeatOf(match)].flatMap((seat) => scores[seat] ?? []);
    return { matchId: id, scores: ownFirst, turns: turns ?? 0 };
  });
  return told.sort((a, b) => gapOf(a.scores) - gapOf(b.scores) || b.turns - a.turns)[0] ?? null;
}
