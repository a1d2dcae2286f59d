import type { Point } from "@/engine";
import { type Cell, cellAt, HEIGHT, isOnGrid, WIDTH } from "../grid";

export const TILE = 40;
/** The margins hold the coordinates above and to the left, and the supplies below. */
export const MINE = { left: 28, top: 26, width: WIDTH * TILE, height: HEIGHT * TILE } as const;
export const BOARD = {
  width: MINE.left + MINE.width + 12,
  height: MINE.top + MINE.height + 46,
} as const;

/** The progress through a turn at which picks strike and the ground changes. */
export const STRIKE = 0.35;
/** The progress through a turn at which moves end, and loads are delivered. */
export const ARRIVAL = 0.9;

export function cornerOf({ x, y }: Point): Point {
  return { x: MINE.left + x * TILE, y: MINE.top + y * TILE };
}

export function centreOf({ x, y }: Point): Point {
  return cornerOf({ x: x + 0.5, y: y + 0.5 });
}

export function cellUnder({ x, y }: Point): Cell | undefined {
  const place = { x: Math.floor((x - MINE.left) / TILE), y: Math.floor((y - MINE.top) / TILE) };
  return isOnGrid(place) ? cellAt(place) : undefined;
}

export function offset(point: Point, x: number, y: number): Point {
  return { x: point.x + x, y: point.y + y };
}

export function polar(angle: number, length: number): Point {
  return { x: Math.cos(angle) * length, y: Math.sin(angle) * length };
}
