import { type Piece, shapeOf } from "./pieces";

export const WIDTH = 10;
export const HEIGHT = 20;
export const FULL_ROW = 2 ** WIDTH - 1;

/**
 * What lies in a well: one number a row, from the floor, with bit x set for a block in column x.
 * Empty rows are left out, so the length is the stack's height.
 */
export type Stack = readonly number[];

export interface Landing {
  /** Where the bottom of the piece came to rest. */
  row: number;
  /** The rows that it filled, as they were numbered before they vanished. */
  cleared: readonly number[];
  /** What is left afterwards. */
  stack: Stack;
}

/** Drops a piece from the well's top row. Gives null if it overlaps the stack there. */
export function drop(stack: Stack, piece: Piece): Landing | null {
  const blocks = shapeOf(piece).rows.map((bits) => bits << piece.column);
  let row = Math.min(HEIGHT - blocks.length, stack.length);
  if (overlaps(stack, blocks, row)) return null;
  while (row > 0 && !overlaps(stack, blocks, row - 1)) row--;

  const rows = [...stack];
  const cleared: number[] = [];
  blocks.forEach((bits, y) => {
    rows[row + y] = (stack[row + y] ?? 0) | bits;
    if (rows[row + y] === FULL_ROW) cleared.push(row + y);
  });
  return { row, cleared, stack: rows.filter((bits) => bits !== FULL_ROW) };
}

function overlaps(stack: Stack, blocks: readonly number[], row: number): boolean {
  return blocks.some((bits, y) => (bits & (stack[row + y] ?? 0)) !== 0);
}
