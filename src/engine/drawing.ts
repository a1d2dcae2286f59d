import { at } from "./lists";
import type { Point } from "./view";

export interface SeatStyle {
  colour: string;
  /** A darker tone of the colour, for fills that text or markers stand on. */
  shade: string;
  shape: "circle" | "diamond";
}

/** Blue and orange stay apart under colour blindness, and the shapes stay apart without colour. */
const SEAT_STYLES: readonly SeatStyle[] = [
  { colour: "#4cb8ff", shade: "#14486b", shape: "circle" },
  { colour: "#ff9f43", shade: "#70400f", shape: "diamond" },
];

export function seatStyle(seat: number): SeatStyle {
  return at(SEAT_STYLES, seat);
}

export const INK = "#f3f1ea";
export const NIGHT = "#0e1118";

export function font(size: number, weight = 600): string {
  return `${weight} ${size}px system-ui, sans-serif`;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

export function lerpPoint(from: Point, to: Point, progress: number): Point {
  return { x: lerp(from.x, to.x, progress), y: lerp(from.y, to.y, progress) };
}

export function easeInOut(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** Progress through the part of a turn that lies between `start` and `end`. */
export function phase(progress: number, start: number, end: number): number {
  return clamp((progress - start) / (end - start), 0, 1);
}

export function traceCircle(
  context: CanvasRenderingContext2D,
  centre: Point,
  radius: number,
): void {
  context.beginPath();
  context.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
}

export function tracePolygon(context: CanvasRenderingContext2D, corners: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of corners) context.lineTo(x, y);
  context.closePath();
}

/** Starts a path in the seat's shape, for the caller to fill or stroke. */
export function traceSeatShape(
  context: CanvasRenderingContext2D,
  seat: number,
  { x, y }: Point,
  radius: number,
): void {
  if (seatStyle(seat).shape === "circle") {
    traceCircle(context, { x, y }, radius);
    return;
  }
  // A diamond looks as large as a circle when its corners reach a little further.
  const reach = radius * 1.25;
  tracePolygon(context, [
    { x, y: y - reach },
    { x: x + reach, y },
    { x, y: y + reach },
    { x: x - reach, y },
  ]);
}

/** Draws a bot's message above a point, kept inside a board of the given width. */
export function drawSpeech(
  context: CanvasRenderingContext2D,
  speech: { text: string; seat: number; above: Point; size: number; boardWidth: number },
): void {
  const { text, seat, above, size, boardWidth } = speech;
  context.save();
  context.font = font(size, 500);
  const width = context.measureText(text).width + size;
  const height = size * 1.6;
  const left = clamp(above.x - width / 2, 2, boardWidth - width - 2);
  const top = Math.max(2, above.y - height);
  context.beginPath();
  context.roundRect(left, top, width, height, height / 3);
  context.fillStyle = `${NIGHT}d9`;
  context.fill();
  context.lineWidth = 1;
  context.strokeStyle = seatStyle(seat).colour;
  context.stroke();
  context.fillStyle = INK;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, left + width / 2, top + height / 2);
  context.restore();
}
