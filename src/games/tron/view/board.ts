import { seatStyle } from "@/engine";
import { type Cell, cellAt, SIDE } from "../grid";
import { BOARD, centreOf, TILE } from "./layout";
import type { Survey } from "./survey";

export const VOID = "#05070f";
const FLOOR = "#090e1d";
const GRID_LINE = "#7fa3ff1c";
const RIM = "#8f86d9";
const WALL_FACE = "#8b87ad";
const CELLS_BETWEEN_LINES = 5;

export function drawFloor(context: CanvasRenderingContext2D): void {
  context.fillStyle = FLOOR;
  context.fillRect(0, 0, BOARD, BOARD);
  context.fillStyle = GRID_LINE;
  const spacing = CELLS_BETWEEN_LINES * TILE;
  for (let offset = spacing; offset < BOARD; offset += spacing) {
    context.fillRect(offset - 0.5, 0, 1, BOARD);
    context.fillRect(0, offset - 0.5, BOARD, 1);
  }
  for (const [width, colour] of [
    [10, `${RIM}22`],
    [2, RIM],
  ] as const) {
    context.lineWidth = width;
    context.strokeStyle = colour;
    context.strokeRect(-width / 2, -width / 2, BOARD + width, BOARD + width);
  }
}

export function drawWalls(context: CanvasRenderingContext2D, walls: readonly Cell[]): void {
  context.fillStyle = WALL_FACE;
  for (const wall of walls) {
    const { x, y } = centreOf(wall);
    context.fillRect(x - TILE / 2 + 0.5, y - TILE / 2 + 0.5, TILE - 1, TILE - 1);
  }
}

/** Tints the cells that a seat reaches first, as one path of row-wise runs. */
export function drawTerritory(
  context: CanvasRenderingContext2D,
  { ownerOf }: Survey,
  seat: number,
): void {
  context.beginPath();
  for (let row = 0; row < SIDE; row++) {
    let runStart = 0;
    for (let column = 0; column <= SIDE; column++) {
      if (ownerOf(cellAt(row, column)) === seat) continue;
      const length = column - runStart;
      if (length > 0) context.rect(runStart * TILE, row * TILE, length * TILE, TILE);
      runStart = column + 1;
    }
  }
  context.fillStyle = `${seatStyle(seat).shade}4d`;
  context.fill();
}
