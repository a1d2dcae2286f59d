import type { Point } from "@/engine";
import { type Cell, type Position, positionOf, SIDE } from "../grid";

export const TILE = 8;
export const BOARD = SIDE * TILE;
export const MARGIN = 16;
/** The territory gauge stands above the board. */
export const GAUGE_HEIGHT = 64;
export const WIDTH = BOARD + 2 * MARGIN;
export const HEIGHT = GAUGE_HEIGHT + BOARD + MARGIN;

/** The middle of a cell, measured from the board's top left corner. */
export function centreOf(place: Cell | Position): Point {
  const { row, column } = typeof place === "number" ? positionOf(place) : place;
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

/** The cell under a point of the whole picture. It may be off the board. */
export function positionUnder({ x, y }: Point): Position {
  return { row: Math.floor((y - GAUGE_HEIGHT) / TILE), column: Math.floor((x - MARGIN) / TILE) };
}
