import {
  at,
  font,
  INK,
  NIGHT,
  type Point,
  range,
  type Scene,
  seatStyle,
  traceSeatShape,
} from "@/engine";
import { BASE, SEATS } from "../constants";
import type { Frame } from "../frame";
import { fill } from "./brush";
import { COLOURS, PANEL_HEIGHT, WIDTH } from "./layout";
import { shownAt } from "./stage";

const MIDLINE = PANEL_HEIGHT / 2;
const LONGEST_NAME = 14;

/** The strip above the map: each player's health and mana, and wild mana where it counts. */
export function drawPanel(context: CanvasRenderingContext2D, scene: Scene<Frame>): void {
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, WIDTH, PANEL_HEIGHT);
  for (const seat of SEATS) {
    context.save();
    context.translate((seat * WIDTH) / 2, 0);
    drawPlayer(context, scene, seat);
    context.restore();
  }
}

function drawPlayer(context: CanvasRenderingContext2D, scene: Scene<Frame>, seat: number): void {
  const { previous, frame, progress, names } = scene;
  const { health, mana, wildMana } = at(shownAt(progress, previous, frame).players, seat);
  const { colour } = seatStyle(seat);
  context.fillStyle = colour;
  context.fillRect(12, PANEL_HEIGHT - 3, WIDTH / 2 - 24, 3);
  traceSeatShape(context, seat, { x: 30, y: MIDLINE }, 11);
  fill(context, colour);
  context.textAlign = "left";
  context.textBaseline = "middle";
  context.font = font(24);
  context.fillStyle = INK;
  context.fillText(shortened(names[seat] ?? ""), 54, MIDLINE, 160);
  for (const heart of range(BASE.health)) {
    traceHeart(context, { x: 240 + heart * 31, y: MIDLINE });
    fill(context, heart < health ? COLOURS.heart : "#2b303a");
  }
  drawFigure(context, "mana", mana, 334, COLOURS.mana);
  if (frame.hasFog) drawFigure(context, "wild", wildMana, 470, COLOURS.venom);
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

function drawFigure(
  context: CanvasRenderingContext2D,
  label: string,
  value: number,
  x: number,
  colour: string,
): void {
  context.font = font(18, 500);
  context.fillStyle = `${INK}aa`;
  context.fillText(label, x, MIDLINE + 1);
  const valueX = x + context.measureText(label).width + 8;
  context.font = font(27, 700);
  context.fillStyle = colour;
  context.fillText(String(value), valueX, MIDLINE, 68);
}

function traceHeart(context: CanvasRenderingContext2D, { x, y }: Point): void {
  context.beginPath();
  context.moveTo(x, y + 12);
  context.bezierCurveTo(x - 23, y - 3, x - 8, y - 19, x, y - 6);
  context.bezierCurveTo(x + 8, y - 19, x + 23, y - 3, x, y + 12);
}
