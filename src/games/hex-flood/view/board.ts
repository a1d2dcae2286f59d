import { at, INK, lerp, NIGHT, seatStyle, traceCircle, traceSeatShape } from "@/engine";
import { CELLS, type Cell, cellsAround, START_CELLS } from "../grid";
import { COLOURS, SEATS, territoryOf, WALL } from "../tiles";
import { addSide, centreOf, RADIUS, traceHexagon, VIEW_WIDTH } from "./geometry";
import { drawChip, drawDigit, paintOf, setDigitFont } from "./paints";
import type { Wave } from "./wave";

const TILE_RADIUS = RADIUS - 1.7;
/** A little more than a cell, so that no seam shows between two. */
const SEAMLESS_RADIUS = RADIUS + 0.4;
const ROCK = { fill: "#05060a", edge: "#69718a", facet: "#1d2230" };
const AROUND = CELLS.map(cellsAround);

/** Unowned cells are loose tiles, and each territory is one sheet of water that drowns them. */
export function drawBoard(
  context: CanvasRenderingContext2D,
  tiles: Uint8Array,
  wave: Wave | null,
): void {
  const cellsWith = (tile: number): Cell[] => CELLS.filter((cell) => tiles[cell] === tile);
  context.lineJoin = "round";
  context.lineCap = "round";
  for (const colour of COLOURS) drawTiles(context, colour, cellsWith(colour));
  drawWalls(context, cellsWith(WALL));
  const isReached = (cell: Cell): boolean => wave?.sinking.get(cell) !== 0;
  for (const seat of SEATS)
    drawWater(context, seat, cellsWith(territoryOf(seat)).filter(isReached));
  if (wave) drawWave(context, wave);
  for (const seat of SEATS) drawSpring(context, seat);
}

function fillCells(
  context: CanvasRenderingContext2D,
  cells: readonly Cell[],
  radius: number,
  style: string | CanvasGradient,
): void {
  context.fillStyle = style;
  // Many small convex fills are much quicker than one of a path that holds them all.
  for (const cell of cells) {
    traceHexagon(context, centreOf(cell), radius);
    context.fill();
  }
}

/** Strokes the edge of a group of cells. */
export function outlineCells(
  context: CanvasRenderingContext2D,
  cells: readonly Cell[],
  style: string,
  width: number,
): void {
  const inside = new Set<Cell | null>(cells);
  context.beginPath();
  for (const cell of cells) {
    for (const [side, other] of at(AROUND, cell).entries()) {
      if (!inside.has(other)) addSide(context, cell, side);
    }
  }
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke();
}

function drawTiles(context: CanvasRenderingContext2D, colour: number, cells: Cell[]): void {
  fillCells(context, cells, TILE_RADIUS, paintOf(colour));
  setDigitFont(context, TILE_RADIUS);
  for (const cell of cells) drawDigit(context, colour, centreOf(cell));
}

function drawWalls(context: CanvasRenderingContext2D, walls: Cell[]): void {
  fillCells(context, walls, SEAMLESS_RADIUS, ROCK.fill);
  fillCells(context, walls, RADIUS / 2, ROCK.facet);
  outlineCells(context, walls, ROCK.edge, 1.5);
}

function drawWater(context: CanvasRenderingContext2D, seat: number, cells: Cell[]): void {
  const { colour, shade } = seatStyle(seat);
  const { x, y } = centreOf(at(START_CELLS, seat));
  const glow = context.createRadialGradient(x, y, 0, x, y, VIEW_WIDTH * 0.6);
  glow.addColorStop(0, `${colour}80`);
  glow.addColorStop(1, `${colour}10`);
  fillCells(context, cells, SEAMLESS_RADIUS, shade);
  fillCells(context, cells, SEAMLESS_RADIUS, glow);
  context.fillStyle = `${colour}66`;
  for (const cell of cells) {
    traceSeatShape(context, seat, centreOf(cell), 3);
    context.fill();
  }
  outlineCells(context, cells, NIGHT, 5.5);
  outlineCells(context, cells, colour, 2.5);
}

function drawWave(context: CanvasRenderingContext2D, { colour, crest, sinking }: Wave): void {
  context.fillStyle = paintOf(colour);
  for (const { cell, height } of crest) {
    context.globalAlpha = 0.55 * height;
    traceHexagon(context, centreOf(cell), TILE_RADIUS * lerp(0.4, 1, height));
    context.fill();
  }
  context.strokeStyle = INK;
  context.lineWidth = 2;
  for (const [cell, depth] of sinking) {
    // The water lifts a tile before it takes it down, and leaves a ring where it was.
    const lift = Math.sin(Math.PI * depth);
    context.globalAlpha = 1 - depth ** 3;
    drawChip(context, colour, centreOf(cell), TILE_RADIUS * (1 - depth + 0.8 * lift));
    context.globalAlpha = lift * (1 - depth);
    traceCircle(context, centreOf(cell), RADIUS * lerp(0.8, 2, depth));
    context.stroke();
  }
  context.globalAlpha = 1;
}

/** Marks the cell that a flood started from. */
function drawSpring(context: CanvasRenderingContext2D, seat: number): void {
  traceSeatShape(context, seat, centreOf(at(START_CELLS, seat)), 6.5);
  context.fillStyle = INK;
  context.fill();
}
