import { at, INK, lerp, seatStyle, traceCircle, traceSeatShape } from "@/engine";
import { CELLS, type Cell, START_CELLS } from "../grid";
import { COLOURS, SEATS, territoryOf, WALL } from "../tiles";
import { centreOf, RADIUS, traceHexagon, VIEW_WIDTH } from "./geometry";
import { traceOutline, traceShoreline } from "./outline";
import { drawChip, drawDigit, paintOf, setDigitFont } from "./paints";
import type { Wave } from "./wave";

const TILE_RADIUS = RADIUS - 1.7;
const ROCK = { fill: "#05060a", edge: "#8a93ad", facet: "#1d2230" };

/** Unowned cells are loose tiles, and each territory is one sheet of water that drowns them. */
export function drawBoard(
  context: CanvasRenderingContext2D,
  tiles: Uint8Array,
  wave: Wave | null,
): void {
  const cellsWith = (tile: number): Cell[] => CELLS.filter((cell) => tiles[cell] === tile);
  for (const colour of COLOURS) drawTiles(context, colour, cellsWith(colour));
  const isReached = (cell: Cell): boolean => wave?.sinking.get(cell) !== 0;
  for (const seat of SEATS)
    drawWater(context, seat, cellsWith(territoryOf(seat)).filter(isReached));
  drawWalls(context, cellsWith(WALL));
  if (wave) drawWave(context, wave);
  for (const seat of SEATS) drawSpring(context, seat);
}

function fillHexagons(context: CanvasRenderingContext2D, cells: Cell[], radius: number): void {
  for (const cell of cells) {
    traceHexagon(context, centreOf(cell), radius);
    context.fill();
  }
}

function drawTiles(context: CanvasRenderingContext2D, colour: number, cells: Cell[]): void {
  context.fillStyle = paintOf(colour);
  fillHexagons(context, cells, TILE_RADIUS);
  setDigitFont(context, TILE_RADIUS);
  for (const cell of cells) drawDigit(context, colour, centreOf(cell));
}

function drawWalls(context: CanvasRenderingContext2D, walls: Cell[]): void {
  traceOutline(context, walls);
  context.fillStyle = ROCK.fill;
  context.fill();
  context.strokeStyle = ROCK.edge;
  context.lineWidth = 2;
  context.stroke();
  context.fillStyle = ROCK.facet;
  fillHexagons(context, walls, RADIUS / 2);
}

function drawWater(context: CanvasRenderingContext2D, seat: number, cells: Cell[]): void {
  const { colour, shade } = seatStyle(seat);
  const { x, y } = centreOf(at(START_CELLS, seat));
  const depths = context.createRadialGradient(x, y, 0, x, y, VIEW_WIDTH * 0.75);
  depths.addColorStop(0, colour);
  depths.addColorStop(1, shade);
  traceShoreline(context, cells);
  context.fillStyle = depths;
  context.fill();
  context.strokeStyle = colour;
  context.lineWidth = 2.5;
  context.stroke();
  context.fillStyle = `${INK}40`;
  for (const cell of cells) {
    traceSeatShape(context, seat, centreOf(cell), 3);
    context.fill();
  }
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
  context.fillStyle = seatStyle(seat).shade;
  context.fill();
}
