import { at, font, INK, NIGHT, type Point } from "@/engine";
import type { Colour } from "../tiles";
import { traceHexagon } from "./geometry";

const PAINTS = [
  { fill: "#e9e6dc", ink: NIGHT },
  { fill: "#f0434b", ink: NIGHT },
  { fill: "#23814f", ink: INK },
  { fill: "#7ddf55", ink: NIGHT },
  { fill: "#3d56d6", ink: INK },
  { fill: "#96dcf0", ink: NIGHT },
  { fill: "#f5dc4e", ink: NIGHT },
  { fill: "#f593c8", ink: NIGHT },
  { fill: "#f5892c", ink: NIGHT },
];

export function paintOf(colour: Colour): string {
  return at(PAINTS, colour - 1).fill;
}

/** Several colours are hard to tell apart, so each carries its digit. The caller sets the font. */
export function drawDigit(
  context: CanvasRenderingContext2D,
  colour: Colour,
  { x, y }: Point,
): void {
  context.fillStyle = at(PAINTS, colour - 1).ink;
  context.fillText(String(colour), x, y + 1);
}

export function setDigitFont(context: CanvasRenderingContext2D, radius: number): void {
  context.font = font(Math.round(radius * 1.4), 700);
  context.textAlign = "center";
  context.textBaseline = "middle";
}

/** One hexagon of a colour, with its digit, at any size. */
export function drawChip(
  context: CanvasRenderingContext2D,
  colour: Colour,
  centre: Point,
  radius: number,
): void {
  traceHexagon(context, centre, radius);
  context.fillStyle = paintOf(colour);
  context.fill();
  setDigitFont(context, radius);
  drawDigit(context, colour, centre);
}
