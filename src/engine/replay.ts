import type { Playback } from "./game";
import { type League, rulesLeagueOf } from "./leagues";
import type { Options } from "./options";
import type { MatchRecord } from "./record";
import type { ValueHistory } from "./reported-values";
import type { BaseFrame, MatchEvent, Outcome, Prompt, Reply } from "./rules";

/** The format of a built-in game's replays. */
export const REPLAY_FORMAT = 1;

/** The format of a pack's replays, which add a `record`. */
export const RECORDED_FORMAT = 2;

export function isOfNewerFormat({ format, record }: { format: number; record?: unknown }): boolean {
  return format > (record ? RECORDED_FORMAT : REPLAY_FORMAT);
}

/** What a bot wrote to stderr on one turn. */
export interface StderrEntry {
  turn: number;
  text: string;
}

const LAST_LINES = 15;
const LONGEST_LINE = 300;

/** A bot's last words, which after a crash most often say why. */
export function endOfStderr(stderr: readonly StderrEntry[]): string {
  const whole = stderr.map(({ text }) => text).join("");
  return whole
    .trimEnd()
    .split("\n")
    .slice(-LAST_LINES)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line))
    .join("\n");
}

export interface ReplayPlayer {
  name: string;
  /** Only in a download by the bot's owner or an organiser. */
  stderr?: StderrEntry[];
  /** The numbers that it reported there. Only beside `stderr`, and only if there are any. */
  values?: ValueHistory[];
}

/** The record of a match. All that a viewer shows is derived from it. */
export interface Replay {
  format: number;
  game: string;
  rulesVersion: number;
  league: League;
  options: Options;
  seed: string;
  result: Outcome;
  /** For each turn, the replies by seat, with null for a bot that was not asked. */
  turns: (Reply | null)[][];
  /** Only where the referee was a pack's. */
  record?: MatchRecord;
  /** By seat. A ladder stores replays without this, and joins it in on download. */
  players?: ReplayPlayer[];
}

/** The time of a seat's answer. A bot that was only sent input, or was out by then, gave none. */
export function answerMsAt({ turns, result }: Replay, turn: number, seat: number): number | null {
  const reply = turns[turn - 1]?.[seat];
  const isOut = (result.faults[seat]?.turn ?? turn) < turn;
  return !reply || reply.lines?.length === 0 || isOut ? null : reply.ms;
}

export interface Playthrough<Frame extends BaseFrame = BaseFrame> {
  /** The start, then the frame after each turn: `frames[n]` follows turn n. */
  frames: Frame[];
  /** What the bots were sent on each turn, in the order of `Replay.turns`. */
  prompts: Prompt[][];
  events: (MatchEvent & { turn: number })[];
  /** The result that the rules reach now, which equals the recorded one unless a side is damaged. */
  outcome: Outcome;
}

/** Runs a replay's replies through the rules that it was played under. Times are not judged again. */
export function playThrough<State, Frame extends BaseFrame>(
  game: Playback<State, Frame>,
  replay: Replay,
): Playthrough<Frame> {
  const rules = game.rules.find(({ version }) => version === replay.rulesVersion);
  if (!rules || isOfNewerFormat(replay)) {
    throw new Error("This replay was made by a newer version of botladder.");
  }
  const { seed, options } = replay;
  const seats = replay.result.scores.length;
  const state = rules.start({ league: rulesLeagueOf(replay.league), seed, options, seats });
  const frames = [rules.frame(state)];
  const prompts: Prompt[][] = [];
  const events: Playthrough["events"] = [];

  for (const [index, replies] of replay.turns.entries()) {
    const turn = index + 1;
    prompts.push(rules.prompts(state));
    const report = rules.playTurn(state, replies);
    frames.push(rules.frame(state));
    events.push(...(report.events ?? []).map((event) => ({ ...event, turn })));
    if (report.outcome) return { frames, prompts, events, outcome: report.outcome };
  }
  throw new Error("This replay is damaged: its turns stop before the match ends.");
}
