import { type Piece, shapeOf } from "./pieces";
import { WIDTH } from "./stack";

export const NO_TILE = ".";

/** A stack as a spectator sees it: a text a row, from the floor, with each block's piece letter. */
export type Tiles = readonly string[];

/** The tiles with a piece added, its bottom in the given row. */
export function withPiece(tiles: Tiles, piece: Piece, row: number): Tiles {
  const lines = [...tiles];
  for (const { x, y } of shapeOf(piece).cells) {
    const line = lines[row + y] ?? NO_TILE.repeat(WIDTH);
    const column = piece.column + x;
    lines[row + y] = line.slice(0, column) + piece.letter + line.slice(column + 1);
  }
  return lines;
}

export function withoutFullRows(tiles: Tiles): Tiles {
  return tiles.filter((line) => line.includes(NO_TILE));
}
