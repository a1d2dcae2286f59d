import {
  at,
  type BaseFrame,
  cutShort,
  listed,
  type MatchEvent,
  namesAPlayer,
  type OpenReplay,
  type Replay,
  type Scene,
  withNames,
} from "@/engine";
import { FAULT_PHRASES } from "../wording";
import type { MatchOutline } from "./playback";

const LONGEST_NAME = 100;
const LONGEST_SENTENCE = 1000;
const MOST_MOMENTS_A_TURN = 50;
/** More winners than this are counted, and not named. */
const MOST_NAMED = 3;

/** What the site knows of a match, and its replay does not say. */
export interface MatchNotes {
  /** By seat. */
  names: string[];
  /** If not, an empty log does not mean a silent bot. */
  isStderrKept: boolean;
}

/** A replay made ready to watch. */
export interface PreparedMatch
  extends Pick<OpenReplay, "game" | "replay" | "frames" | "prompts">,
    MatchNotes {
  moments: Moment[];
  outline: MatchOutline;
  /** If not, the match is shown as text. */
  hasPicture: boolean;
  /** A pack's referee may give no scores until some turn, or until the end. */
  firstScoredTurn: number;
}

/** An event or a fault, as a whole sentence. */
export interface Moment {
  turn: number;
  seat: number | null;
  text: string;
}

function notesIn({ result, players }: Replay): MatchNotes {
  const names = result.scores.map((_, seat) =>
    cutShort(players?.[seat]?.name ?? `Player ${seat + 1}`, LONGEST_NAME),
  );
  return { names, isStderrKept: true };
}

export function prepareMatch(
  { game, replay, frames, prompts, events }: OpenReplay,
  notes = notesIn(replay),
): PreparedMatch {
  const faults = replay.result.faults.flatMap((fault, seat) => {
    const isMarked = events.some((event) => event.seat === seat && event.turn === fault?.turn);
    return fault && !isMarked ? { turn: fault.turn, seat, text: FAULT_PHRASES[fault.kind] } : [];
  });
  const moments = [...events, ...faults]
    .map((event) => ({
      turn: event.turn,
      seat: event.seat,
      text: tell(event, replay, notes.names),
    }))
    .toSorted((a, b) => a.turn - b.turn);
  const eventTurns = moments.map(({ turn }) => turn);
  const outline = { lastTurn: frames.length - 1, turnMs: game.view.turnMs, eventTurns };
  const steps = replay.record?.steps;
  const hasPicture = steps?.some(({ draw }) => draw) ?? true;
  const firstScoredTurn =
    steps?.findIndex(({ scores }, turn) => scores || turn === outline.lastTurn) ?? 0;
  return { game, replay, frames, prompts, moments, outline, hasPicture, firstScoredTurn, ...notes };
}

/** Only a pack's referee writes `$0` for a name. A built-in's text may quote a bot that did. */
export function spellNames(text: string, { record }: Replay, names: readonly string[]): string {
  return record ? withNames(text, names, LONGEST_SENTENCE) : text;
}

function tell({ seat, text }: MatchEvent, replay: Replay, names: readonly string[]): string {
  const words = spellNames(text, replay, names);
  const isWhole = seat === null || (replay.record && namesAPlayer(text, names.length));
  return isWhole ? words : `${at(names, seat)} ${words}`;
}

export function momentsAt({ moments }: PreparedMatch, turn: number): Moment[] {
  return moments.filter((moment) => moment.turn === turn).slice(0, MOST_MOMENTS_A_TURN);
}

/** More than two can't face each other, and are laid out as a list. */
export function isCrowded({ names }: PreparedMatch): boolean {
  return names.length > 2;
}

/** Whether a seat has faulted by the end of a turn. */
export function isOutAt(
  { replay }: Pick<PreparedMatch, "replay">,
  turn: number,
  seat: number,
): boolean {
  const fault = replay.result.faults[seat];
  return Boolean(fault && fault.turn <= turn);
}

export function scoreAt(
  { frames, firstScoredTurn }: PreparedMatch,
  turn: number,
  seat: number,
): number | null {
  return turn < firstScoredTurn ? null : at(at(frames, turn).scores, seat);
}

/** The scene at the end of a turn, with nothing under the pointer. */
export function sceneAt(
  { frames, names }: PreparedMatch,
  turn: number,
  perspective: number | null,
): Scene<BaseFrame> {
  const previous = at(frames, Math.max(0, turn - 1));
  return { previous, frame: at(frames, turn), progress: 1, perspective, pointer: null, names };
}

/** The result in a few words. */
export function headline({ replay, names }: PreparedMatch): string {
  const { ranks, causes } = replay.result;
  if (names.length === 1) return `${at(names, 0)} ${causes?.[0] ?? "finished"}`;
  const winners = names.filter((_, seat) => ranks[seat] === 1);
  if (winners.length === 1) return `${at(winners, 0)} wins`;
  if (names.length === 2 || winners.length === 0) return "Draw";
  if (winners.length === names.length) return `All ${names.length} share first place`;
  const who = winners.length > MOST_NAMED ? `${winners.length} bots` : listed(winners);
  return `${who} share first place`;
}
