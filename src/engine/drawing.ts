import { at } from "./lists";
import type { Point } from "./view";

export interface SeatStyle {
  colour: string;
  /** A darker tone of the colour, for fills that text or markers stand on. */
  shade: string;
  shape: "circle" | keyof typeof OUTLINES;
}

/** Each corner's x and y. They reach as far as makes a shape look as large as a circle of radius 1. */
// biome-ignore format: one shape to a row
const OUTLINES = {
  diamond: [[0, -1.25], [1.25, 0], [0, 1.25], [-1.25, 0]],
  triangle: [[0, -1.2], [1.2, 0.9], [-1.2, 0.9]],
  square: [[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
  star: [
    [0, -1.22], [0.38, -0.42], [1.25, -0.3], [0.61, 0.3], [0.77, 1.16],
    [0, 0.74], [-0.77, 1.16], [-0.61, 0.3], [-1.25, -0.3], [-0.38, -0.42],
  ],
  cross: [
    [-0.42, -1.15], [0.42, -1.15], [0.42, -0.42], [1.15, -0.42], [1.15, 0.42], [0.42, 0.42],
    [0.42, 1.15], [-0.42, 1.15], [-0.42, 0.42], [-1.15, 0.42], [-1.15, -0.42], [-0.42, -0.42],
  ],
  hourglass: [[-1, -1], [1, -1], [0.3, 0], [1, 1], [-1, 1], [-0.3, 0]],
  chevron: [[-1.2, -1], [0, -0.35], [1.2, -1], [0, 1.2]],
} as const;

/**
 * Blue and orange stay apart under colour blindness. The later colours differ in lightness where
 * their hues would merge, and the shapes stay apart without any colour.
 */
const SEAT_STYLES: readonly SeatStyle[] = [
  { colour: "#4cb8ff", shade: "#14486b", shape: "circle" },
  { colour: "#ff9f43", shade: "#70400f", shape: "diamond" },
  { colour: "#5fe8b0", shade: "#17593d", shape: "triangle" },
  { colour: "#e8629f", shade: "#611536", shape: "square" },
  { colour: "#f7ef5a", shade: "#57530d", shape: "star" },
  { colour: "#8f74ff", shade: "#2b1c70", shape: "cross" },
  { colour: "#e8ecf5", shade: "#454a5c", shape: "hourglass" },
  { colour: "#ef5544", shade: "#5c140c", shape: "chevron" },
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

/** The corners of the seat's shape. A circle has none. */
export function seatCorners(seat: number, centre: Point, radius: number): Point[] | undefined {
  const { shape } = seatStyle(seat);
  if (shape === "circle") return undefined;
  return OUTLINES[shape].map(([x, y]) => ({ x: centre.x + x * radius, y: centre.y + y * radius }));
}

/** Starts a path in the seat's shape, for the caller to fill or stroke. */
export function traceSeatShape(
  context: CanvasRenderingContext2D,
  seat: number,
  centre: Point,
  radius: number,
): void {
  const corners = seatCorners(seat, centre, radius);
  if (corners) tracePolygon(context, corners);
  else traceCircle(context, centre, radius);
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
