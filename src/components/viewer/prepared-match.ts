import { at, type BaseFrame, type OpenReplay, type Replay, type Scene } from "@/engine";
import { FAULT_PHRASES } from "../wording";
import type { MatchOutline } from "./playback";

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
}

/** An event or a fault, as a whole sentence. */
export interface Moment {
  turn: number;
  seat: number | null;
  text: string;
}

function notesIn({ result, players }: Replay): MatchNotes {
  const names = result.scores.map((_, seat) => players?.[seat]?.name ?? `Player ${seat + 1}`);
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
    .map(({ turn, seat, text }) => ({
      turn,
      seat,
      text: seat === null ? text : `${at(notes.names, seat)} ${text}`,
    }))
    .toSorted((a, b) => a.turn - b.turn);
  const eventTurns = moments.map(({ turn }) => turn);
  const outline = { lastTurn: frames.length - 1, turnMs: game.view.turnMs, eventTurns };
  return { game, replay, frames, prompts, moments, outline, ...notes };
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
  return winners.length === 1 ? `${at(winners, 0)} wins` : "Draw";
}
