import type { Point } from "@/engine";
import { HEIGHT, WIDTH } from "../stack";

export const BOARD = { width: 860, height: 672 } as const;

export const CELL = 24;
export const WELL_WIDTH = WIDTH * CELL;
export const WELL_HEIGHT = HEIGHT * CELL;
export const WELL_TOP = 134;
export const FLOOR = WELL_TOP + WELL_HEIGHT;

/** The level of the middle of a piece that hangs from the crane. */
export const HANGING_Y = 82;

export const CARD_WIDTH = 146;

/** Where one bot's well and cards stand. */
export interface Site {
  left: number;
  cards: Readonly<Record<"rows" | "height" | "piece", Point>>;
}

const SOLO: Site = {
  left: 310,
  cards: {
    rows: { x: 134, y: WELL_TOP },
    piece: { x: 134, y: WELL_TOP + 146 },
    height: { x: 580, y: WELL_TOP },
  },
};

export function siteOf(seat: number, seats: number): Site {
  if (seats === 1) return SOLO;
  const x = seat === 0 ? 10 : BOARD.width - 10 - CARD_WIDTH;
  return {
    left: seat === 0 ? 172 : BOARD.width - 172 - WELL_WIDTH,
    cards: {
      rows: { x, y: WELL_TOP },
      height: { x, y: WELL_TOP + 146 },
      piece: { x, y: WELL_TOP + 350 },
    },
  };
}

/** The top left corner of a cell, in a well whose left wall is at x = 0. */
export function cellCorner(column: number, row: number): Point {
  return { x: column * CELL, y: FLOOR - (row + 1) * CELL };
}

/** The cell under a point of the board, if the point is in the site's well. */
export function cellAt({ left }: Site, { x, y }: Point): { column: number; row: number } | null {
  const column = Math.floor((x - left) / CELL);
  const row = Math.floor((FLOOR - y) / CELL);
  return column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT ? { column, row } : null;
}
