import { type GameView, INK, NIGHT, type Point, type Scene } from "@/engine";
import type { Frame } from "../frame";
import type { Cell } from "../grid";
import { type Position, wavesOf } from "../position";
import { isUnowned, SEATS } from "../tiles";
import { drawBoard } from "./board";
import { drawCover } from "./cover";
import { cellUnder, VIEW_HEIGHT, VIEW_WIDTH } from "./geometry";
import { traceOutline } from "./outline";
import { chipUnder, drawPanel } from "./panels";
import { waveIn } from "./wave";
import { describe, inspect, patchAt } from "./words";

export const view: GameView<Frame> = {
  width: VIEW_WIDTH,
  height: VIEW_HEIGHT,
  turnMs: 600,
  scoreUnit: "cells",
  oneScoreUnit: "cell",
  isWonOnScore: true,
  hasHiddenInformation: false,
  draw,
  drawCover,
  describe,
  inspect,
};

function draw(context: CanvasRenderingContext2D, scene: Scene<Frame>): void {
  const { frame, pointer } = scene;
  context.save();
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, VIEW_WIDTH, VIEW_HEIGHT);
  drawBoard(context, frame.position.tiles, waveIn(scene));
  for (const seat of SEATS) drawPanel(context, scene, seat);
  if (pointer) highlight(context, cellsPointedAt(frame.position, pointer));
  context.restore();
}

function highlight(context: CanvasRenderingContext2D, cells: readonly Cell[]): void {
  traceOutline(context, cells);
  context.strokeStyle = NIGHT;
  context.lineWidth = 8;
  context.stroke();
  context.strokeStyle = INK;
  context.lineWidth = 3.5;
  context.stroke();
}

/** Over a panel's colour, all that it would gain; over an unowned cell, its whole patch. */
function cellsPointedAt(position: Position, pointer: Point): Cell[] {
  const chip = chipUnder(pointer);
  if (chip) return wavesOf(position, chip.seat, chip.colour).flat();
  const cell = cellUnder(pointer);
  if (cell === undefined) return [];
  return isUnowned(position.tiles[cell]) ? patchAt(position.tiles, cell) : [cell];
}
