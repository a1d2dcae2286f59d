import { at, drawSpeech, type GameView, INK, type Point, type Scene } from "@/engine";
import { CAUSES, type Frame } from "../frame";
import { isOnBoard } from "../grid";
import { drawFloor, drawTerritory, drawWalls, VOID } from "./board";
import { drawCover } from "./cover";
import { drawCrash, drawHead, drawTrail, rideOf } from "./cycles";
import { drawGauge } from "./gauge";
import {
  BOARD,
  centreOf,
  GAUGE_HEIGHT,
  HEIGHT,
  MARGIN,
  positionUnder,
  TILE,
  WIDTH,
} from "./layout";
import { surveyOf } from "./survey";
import { drawText } from "./text";
import { describe, inspect } from "./words";

/** For how many turns the cycles carry their players' names. */
const INTRODUCTION_TURNS = 60;
const LABEL_SIZE = 20;

export const view: GameView<Frame> = {
  width: WIDTH,
  height: HEIGHT,
  turnMs: 30,
  scoreUnit: "moves",
  oneScoreUnit: "move",
  hasHiddenInformation: false,
  draw,
  drawCover,
  describe,
  inspect,
  drawText,
};

function draw(context: CanvasRenderingContext2D, scene: Scene<Frame>): void {
  const { frame, pointer } = scene;
  const survey = surveyOf(frame);
  context.save();
  context.fillStyle = VOID;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  drawGauge(context, survey);
  context.translate(MARGIN, GAUGE_HEIGHT);
  // A crash at the top edge must not hide the gauge.
  context.beginPath();
  context.rect(-MARGIN, -MARGIN, WIDTH, WIDTH);
  context.clip();
  drawFloor(context);
  for (const seat of frame.cycles.keys()) drawTerritory(context, survey, seat);
  drawWalls(context, frame.walls);
  drawCycles(context, scene);
  if (pointer) drawCrosshair(context, pointer);
  context.restore();
}

function drawCycles(context: CanvasRenderingContext2D, scene: Scene<Frame>): void {
  const { previous, frame, progress, names } = scene;
  const rides = frame.cycles.map((cycle, seat) => ({
    seat,
    crash: cycle.crash,
    ...rideOf(at(previous.cycles, seat), cycle, progress),
  }));
  for (const { seat, head, behind } of rides) drawTrail(context, seat, head, behind);
  for (const { seat, head, crash } of rides) {
    drawHead(context, seat, head, TILE * 0.9);
    if (crash) drawCrash(context, seat, head, progress);
  }
  for (const { seat, head, crash } of rides) {
    const name = at(names, seat);
    if (crash) drawLabel(context, seat, `${name} ${CAUSES[crash.cause]}`, head, 7 * TILE);
    else if (frame.turn < INTRODUCTION_TURNS) drawLabel(context, seat, name, head, 2 * TILE);
  }
}

/** The seats' labels go on opposite sides, so that both can be read when the cycles meet. */
function drawLabel(
  context: CanvasRenderingContext2D,
  seat: number,
  text: string,
  head: Point,
  gap: number,
): void {
  const height = LABEL_SIZE * 1.6;
  const [over, under] = [head.y - gap, head.y + gap + height];
  const isOver = seat === 0 ? over > height : under > BOARD;
  const above = { x: head.x, y: isOver ? over : under };
  drawSpeech(context, { text, seat, above, size: LABEL_SIZE, boardWidth: BOARD });
}

function drawCrosshair(context: CanvasRenderingContext2D, pointer: Point): void {
  const position = positionUnder(pointer);
  if (!isOnBoard(position)) return;
  const { x, y } = centreOf(position);
  context.fillStyle = `${INK}14`;
  context.fillRect(x - TILE / 2, 0, TILE, BOARD);
  context.fillRect(0, y - TILE / 2, BOARD, TILE);
  context.strokeStyle = INK;
  context.lineWidth = 1.5;
  context.strokeRect(x - TILE / 2, y - TILE / 2, TILE, TILE);
}
