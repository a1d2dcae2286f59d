import { at, range } from "@/engine";
import { type Piece, shapeOf } from "../pieces";
import { FULL_ROW, HEIGHT, type Landing, type Stack, WIDTH } from "../stack";

/** Looking ahead counts the bits of millions of rows. A row and one wall take WIDTH + 1 bits. */
const BIT_COUNTS = range(2 ** (WIDTH + 1)).map(
  (bits) => bits.toString(2).replaceAll("0", "").length,
);

/** The height of the middle of a piece where it landed. */
export function landingHeight({ row }: Landing, piece: Piece): number {
  return row + shapeOf(piece).height / 2;
}

export function columnHeights(stack: Stack): number[] {
  const heights: number[] = [];
  for (let column = 0; column < WIDTH; column++) {
    let height = stack.length;
    while (height > 0 && (at(stack, height - 1) & (1 << column)) === 0) height--;
    heights.push(height);
  }
  return heights;
}

/** Empty cells with a block somewhere above them. */
export function holes(stack: Stack): number {
  let count = 0;
  let roofed = 0;
  for (let row = stack.length - 1; row >= 0; row--) {
    count += bitsIn(roofed & ~at(stack, row));
    roofed |= at(stack, row);
  }
  return count;
}

/** Such a row can't be filled until the blocks over its holes are gone, be they one hole or five. */
export function rowsWithHoles(stack: Stack): number {
  let count = 0;
  let roofed = 0;
  for (let row = stack.length - 1; row >= 0; row--) {
    if ((roofed & ~at(stack, row)) !== 0) count++;
    roofed |= at(stack, row);
  }
  return count;
}

/** Blocks with an empty cell somewhere below them. */
export function blocksOverHoles(stack: Stack): number {
  let count = 0;
  let hollow = 0;
  for (const bits of stack) {
    count += bitsIn(bits & hollow);
    hollow |= ~bits;
  }
  return count;
}

/** The steps between neighbouring columns, added up. */
export function bumpiness(heights: readonly number[]): number {
  return heights.reduce(
    (total, height, x) => total + Math.abs(height - (heights[x + 1] ?? height)),
    0,
  );
}

/** Shafts one column wide. A deep one waits for an I, so a depth of 3 counts 1 + 2 + 3. */
export function wells(heights: readonly number[]): number {
  return heights.reduce((total, height, x) => {
    const rim = Math.min(heights[x - 1] ?? HEIGHT, heights[x + 1] ?? HEIGHT);
    const depth = Math.max(0, rim - height);
    return total + (depth * (depth + 1)) / 2;
  }, 0);
}

/** How often a block or a wall lies beside an empty cell, in the rows that hold a block. */
export function rowEdges(stack: Stack): number {
  return stack.reduce(
    (total, bits) => total + bitsIn(((bits << 1) | 1) ^ (bits | (1 << WIDTH))),
    0,
  );
}

/** How often a block or the floor lies above or below an empty cell. */
export function columnEdges(stack: Stack): number {
  let count = 0;
  let below = FULL_ROW;
  for (const bits of stack) {
    count += bitsIn(bits ^ below);
    below = bits;
  }
  return count + bitsIn(below);
}

function bitsIn(bits: number): number {
  return BIT_COUNTS[bits] ?? 0;
}
