import type { Move } from "../frame";
import type { Position } from "../position";

export interface State {
  /** How many turns have been played. Each is one player's move. */
  turn: number;
  position: Position;
  /** How many cells are not walls. */
  openCells: number;
  move: Move | null;
  messages: readonly string[];
  /** What the events have told so far, so that none is told twice. */
  story: { haveMet: boolean; leader: number | null };
}

export function seatToMove({ turn }: State): number {
  return turn % 2;
}
