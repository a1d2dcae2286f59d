import { at, INK, range, seatStyle } from "@/engine";
import { DANGER_HEIGHT, type Move } from "../frame";
import { shapeOf } from "../pieces";
import { HEIGHT, type Landing, WIDTH } from "../stack";
import { type Tiles, withPiece } from "../tiles";
import { drawCrane } from "./crane";
import { CELL, cellCorner, FLOOR, WELL_HEIGHT, WELL_TOP, WELL_WIDTH } from "./layout";
import { poseOf, shownWell, type WellScene } from "./motion";
import { ALARM, drawBlock, fillRounded, GLASS, outlineCell, paintPiece, tileColour } from "./paint";

const WALL = 6;

/** A well with its crane and its blocks, its left wall at x = 0. */
export function drawWell(context: CanvasRenderingContext2D, scene: WellScene): void {
  const { before, after, steps } = scene;
  const { move } = after;
  drawShaft(context, scene.seat, shownWell(scene).tiles.length);
  drawCrane(context, scene);
  if (move) drawTrail(context, scene, move);
  if (move?.landing && steps.fall === 1) {
    drawLanded(context, scene, move, move.landing);
    return;
  }
  drawTiles(context, before.tiles);
  if (hasFailed(scene)) {
    context.fillStyle = `${GLASS}80`;
    context.fillRect(0, WELL_TOP, WELL_WIDTH, WELL_HEIGHT);
  }
  if (move) drawFalling(context, scene, move);
}

function hasFailed(scene: WellScene): boolean {
  const { ending } = shownWell(scene);
  return ending !== null && ending.cause !== "target";
}

/** A piece that tops out sticks in the top row, and turns red. */
function drawFalling(context: CanvasRenderingContext2D, scene: WellScene, move: Move): void {
  const pose = poseOf(scene, move);
  if (!hasFailed(scene)) {
    paintPiece(context, move.piece, pose);
    return;
  }
  paintPiece(context, move.piece, pose, (corner) => {
    drawBlock(context, corner, ALARM);
    outlineCell(context, corner, INK);
  });
}

function drawShaft(context: CanvasRenderingContext2D, seat: number, stackHeight: number): void {
  context.fillStyle = `${GLASS}e0`;
  context.fillRect(0, WELL_TOP, WELL_WIDTH, WELL_HEIGHT);
  context.fillStyle = "#ffffff0d";
  for (const column of range(WIDTH)) context.fillRect(column * CELL, WELL_TOP, 1, WELL_HEIGHT);
  for (const row of range(HEIGHT)) context.fillRect(0, WELL_TOP + row * CELL, WELL_WIDTH, 1);

  if (stackHeight >= DANGER_HEIGHT) {
    const glow = context.createLinearGradient(0, WELL_TOP, 0, WELL_TOP + 7 * CELL);
    glow.addColorStop(0, `${ALARM}70`);
    glow.addColorStop(1, `${ALARM}00`);
    context.fillStyle = glow;
    context.fillRect(0, WELL_TOP, WELL_WIDTH, 7 * CELL);
  }

  context.fillStyle = seatStyle(seat).colour;
  context.fillRect(-WALL, WELL_TOP, WALL, WELL_HEIGHT);
  context.fillRect(WELL_WIDTH, WELL_TOP, WALL, WELL_HEIGHT);
  context.fillRect(-WALL, FLOOR, WELL_WIDTH + 2 * WALL, WALL);
}

/** A streak of the piece's colour down the columns that it fell through. */
function drawTrail(context: CanvasRenderingContext2D, scene: WellScene, move: Move): void {
  const { y } = poseOf(scene, move).centre;
  if (y <= WELL_TOP) return;
  const colour = tileColour(move.piece.letter);
  const streak = context.createLinearGradient(0, WELL_TOP, 0, y);
  streak.addColorStop(0, `${colour}00`);
  streak.addColorStop(1, `${colour}30`);
  context.fillStyle = streak;
  context.fillRect(
    move.piece.column * CELL,
    WELL_TOP,
    shapeOf(move.piece).width * CELL,
    y - WELL_TOP,
  );
}

export function drawTiles(context: CanvasRenderingContext2D, tiles: Tiles): void {
  for (const [row, line] of tiles.entries()) drawRow(context, line, row);
}

function drawRow(context: CanvasRenderingContext2D, line: string, level: number): void {
  for (const [column, tile] of [...line].entries()) {
    const colour = tileColour(tile);
    if (colour) drawBlock(context, cellCorner(column, level), colour);
  }
}

/** The piece has landed: full rows flash and burst, and the rest sink into their place. */
function drawLanded(
  context: CanvasRenderingContext2D,
  { before, steps }: WellScene,
  { piece }: Move,
  { row: bottom, cleared }: Landing,
): void {
  const tiles = withPiece(before.tiles, piece, bottom);
  const levelOf = (row: number): number =>
    row - steps.collapse * cleared.filter((full) => full < row).length;

  for (const [row, line] of tiles.entries()) {
    if (!cleared.includes(row)) drawRow(context, line, levelOf(row));
  }
  for (const { x, y } of shapeOf(piece).cells) {
    if (cleared.includes(bottom + y)) continue;
    outlineCell(context, cellCorner(piece.column + x, levelOf(bottom + y)), INK);
  }
  for (const row of cleared)
    drawBurst(context, at(tiles, row), row, (2 * steps.flash + steps.collapse) / 3);
}

function drawBurst(
  context: CanvasRenderingContext2D,
  line: string,
  row: number,
  age: number,
): void {
  const { y } = cellCorner(0, row);
  context.save();
  context.globalAlpha = 1 - age;
  const thickness = CELL * Math.max(0, 1 - 1.3 * age);
  context.fillStyle = "#ffffff";
  context.fillRect(0, y + (CELL - thickness) / 2, WELL_WIDTH, thickness);
  for (const [column, tile] of [...line].entries()) {
    const outward = column - (WIDTH - 1) / 2;
    const lift = 30 + 14 * ((column * 7 + row * 3) % 5);
    const size = CELL * 0.7 * (1 - 0.6 * age);
    const centre = { x: (column + 0.5) * CELL + outward * 9 * age, y: y + CELL / 2 - lift * age };
    const box = { x: centre.x - size / 2, y: centre.y - size / 2, width: size, height: size };
    fillRounded(context, box, 3, tileColour(tile) ?? INK);
  }
  context.restore();
}
