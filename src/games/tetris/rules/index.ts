import type { Prompt, Rules } from "@/engine";
import { type Frame, RECENT_PIECES, type WellFrame } from "../frame";
import { HEIGHT } from "../stack";
import { map } from "./map";
import { type State, start, type Well, wellsInPlay } from "./state";
import { playTurn } from "./turn";

const TALLEST_PIECE = 4;

export const rules: Rules<State, Frame> = { version: 1, start, prompts, playTurn, frame, map };

function prompts(state: State): Prompt[] {
  const { letter, column } = state.coming;
  const input = state.level === 0 ? `${column + 1}\n` : `${letter} ${column + 1}\n`;
  return wellsInPlay(state).map((well) => ({
    seat: well.seat,
    input,
    answerLines: 1,
    ...(isNearItsEnd(well, state.target) && { mayBeLast: true }),
  }));
}

/** Whether one more piece could reach the target or top out. */
function isNearItsEnd({ rows, stack }: Well, target: number): boolean {
  return rows + TALLEST_PIECE >= target || stack.length + TALLEST_PIECE > HEIGHT;
}

function frame({ target, dealt, wells }: State): Frame {
  return { scores: wells.map(({ rows }) => rows), target, dealt, wells: wells.map(wellFrame) };
}

/** A turn replaces tiles, moves and endings and never changes them, so frames can share them. */
function wellFrame({ tiles, rows, heights, heightSum, move, ending }: Well): WellFrame {
  const recentHeights = heights.slice(-RECENT_PIECES);
  return { tiles, rows, pieces: heights.length, heightSum, recentHeights, move, ending };
}
