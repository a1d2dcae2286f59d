import { font, NIGHT, type Point } from "@/engine";
import { cornerOf, TILE } from "./layout";

export type Context = CanvasRenderingContext2D;
type Style = string | CanvasGradient;

export const COLOURS = {
  crystal: "#4ff0b8",
  steel: "#c3cad6",
  darkSteel: "#39404f",
  danger: "#ff4d5e",
  lamp: "#ffe9a8",
  faint: "#8b90a3",
} as const;

/** Runs `draw` with the origin moved to a point, and undoes whatever it changes in the context. */
export function drawAt(context: Context, { x, y }: Point, scale: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  draw();
  context.restore();
}

export function fill(context: Context, style: Style): void {
  context.fillStyle = style;
  context.fill();
}

export function stroke(context: Context, style: Style, width: number): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.stroke();
}

export function fillOval(
  context: Context,
  style: Style,
  { x, y }: Point,
  rx: number,
  ry = rx,
): void {
  context.beginPath();
  context.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  fill(context, style);
}

export function fillCells(context: Context, style: Style, cells: Iterable<Point>): void {
  context.fillStyle = style;
  for (const cell of cells) {
    const { x, y } = cornerOf(cell);
    context.fillRect(x, y, TILE, TILE);
  }
}

export function traceLine(context: Context, ...points: Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** A soft light around the origin. `colour` has six hex digits, and `alpha` two. */
export function drawGlow(context: Context, colour: string, alpha: string, radius: number): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, colour + alpha);
  light.addColorStop(1, `${colour}00`);
  context.fillStyle = light;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

/** Centred text with a dark edge, to be legible on any ground. */
export function drawLabel(
  context: Context,
  text: string,
  { x, y }: Point,
  size: number,
  colour: string,
): void {
  context.font = font(size, 700);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.strokeStyle = NIGHT;
  context.lineWidth = size / 4;
  context.strokeText(text, x, y);
  context.fillStyle = colour;
  context.fillText(text, x, y);
}
