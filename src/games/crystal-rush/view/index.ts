import { at, type GameView, lerpPoint, NIGHT, seatStyle, traceSeatShape } from "@/engine";
import type { Frame } from "../frame";
import { CELLS, HEIGHT, WIDTH } from "../grid";

const TILE = 40;

export const view: GameView<Frame> = {
  width: WIDTH * TILE,
  height: HEIGHT * TILE,
  turnMs: 500,
  scoreUnit: "ore",
  hasHiddenInformation: true,
  draw(context, { previous, frame, progress }) {
    for (const { x, y, index } of CELLS) {
      const soil = frame.holes[index] ? NIGHT : "#3a2f33";
      context.fillStyle = at(frame.ore, index) > 0 ? "#5ff2c2" : soil;
      context.fillRect(x * TILE, y * TILE, TILE, TILE);
    }
    for (const { id, seat, cell } of frame.robots.filter(({ isAlive }) => isAlive)) {
      const { x, y } = lerpPoint(at(previous.robots, id).cell, cell, progress);
      traceSeatShape(context, seat, { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE }, TILE / 3);
      context.fillStyle = seatStyle(seat).colour;
      context.fill();
    }
  },
  drawCover(context) {
    context.fillStyle = NIGHT;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  },
  describe: ({ frame }) => `The score is ${frame.scores.join(" to ")}.`,
  inspect: () => [],
};
