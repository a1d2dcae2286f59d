import type { RulesLeague } from "./leagues";
import { at } from "./lists";
import type { Options } from "./options";
import type { Values } from "./values";

export const FAULT_KINDS = ["invalid", "timeout", "crash", "memory", "output"] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** A bot's failure to answer, as the runner saw it. Only the rules can call an answer invalid. */
export interface RunnerFault {
  kind: Exclude<FaultKind, "invalid">;
  /** What the bot had printed of its answer. */
  partial: string;
  /** What went wrong and the likely fix. It is public, so it never quotes stderr. */
  detail: string;
}

export interface Fault {
  kind: FaultKind;
  /** Turns count from 1. */
  turn: number;
  detail: string;
}

/** What a bot did when asked, and the time that the clock charged for it. */
export type Reply =
  | { ms: number; lines: string[]; fault?: undefined }
  | { ms: number; fault: RunnerFault; lines?: undefined };

/** One turn's replies by seat, with null for a bot that was not asked. */
export type Replies = readonly (Reply | null)[];

export interface Prompt {
  seat: number;
  /** Every byte that the bot is sent before it answers. */
  input: string;
  answerLines: number;
  /** Set where this answer may end the bot's game, and nothing that it prints after that counts. */
  mayBeLast?: boolean;
  /** The time for this answer, in place of the league's. */
  limitMs?: number;
}

/** A moment worth marking on the viewer's scrubber. */
export interface MatchEvent {
  seat: number | null;
  /** With a seat, it follows the player's name: "loses 2 robots". Without, it is a sentence. */
  text: string;
}

export interface Outcome {
  scores: number[];
  /** Rank 1 is best, and equal ranks are a draw. */
  ranks: number[];
  faults: (Fault | null)[];
  /** Why the match ended, as a sentence that names no player. */
  reason: string;
  /** By seat, a few words that follow the player's name and can be tallied: "hit a wall". */
  causes?: (string | null)[];
  /** By seat, for games that are judged like a programming problem. */
  verdicts?: string[];
}

export interface TurnReport {
  events?: MatchEvent[];
  /** Last input for bots that have just finished. They owe no answer, and are not asked again. */
  farewells?: { seat: number; input: string }[];
  /** Present on the turn that ends the match. */
  outcome?: Outcome;
}

export interface RulesSetup {
  league: RulesLeague;
  seed: string;
  options: Options;
  seats: number;
}

/** A picture of a match between turns. It shares nothing that later turns change. */
export interface BaseFrame {
  /** What the scoreboard shows for each seat at this point. */
  scores: readonly number[];
}

/**
 * One version of a game's rules. They are deterministic: the setup and the replies decide
 * everything. The state is changed in place, as a ladder plays turns by the million.
 */
export interface Rules<State = unknown, Frame extends BaseFrame = BaseFrame> {
  version: number;
  start(setup: RulesSetup): State;
  /** Who is asked on the coming turn, and what. Called exactly once before each `playTurn`. */
  prompts(state: State): Prompt[];
  /** Must cope with any replies at all: a bad answer is a fault, never an exception. */
  playTurn(state: State, replies: Replies): TurnReport;
  frame(state: State): Frame;
  /** What tells this map from others, whoever plays. It is given a new state, and may use it up. */
  map?(state: State, setup: RulesSetup): Values;
}

/** Ranks for scores of which the higher is better. */
export function ranksByScore(scores: readonly number[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}

/** How the bots in these seats came among themselves. */
export function ranksAmong(seats: readonly number[], { ranks }: Outcome): number[] {
  return ranksByScore(seats.map((seat) => -at(ranks, seat)));
}

export function faultOnTurn(turn: number, { kind, detail }: RunnerFault): Fault {
  return { kind, turn, detail };
}
