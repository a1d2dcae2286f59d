import { type Piece, shapeOf } from "./pieces";
import { WIDTH } from "./stack";

export const COMMANDS = ["shift_left", "shift_right", "rotate"] as const;
export type Command = (typeof COMMANDS)[number];

/** The furthest right that a piece fits. */
export function lastColumn(piece: Omit<Piece, "column">): number {
  return WIDTH - shapeOf(piece).width;
}

/** Commands act above the well, so only the walls are in their way. */
export function steer(piece: Piece, command: Command): Piece {
  switch (command) {
    case "shift_left":
      return { ...piece, column: Math.max(0, piece.column - 1) };
    case "shift_right":
      return { ...piece, column: Math.min(lastColumn(piece), piece.column + 1) };
    case "rotate": {
      const turned = { ...piece, turns: (piece.turns + 1) % 4 };
      return { ...turned, column: Math.min(lastColumn(turned), piece.column) };
    }
  }
}
