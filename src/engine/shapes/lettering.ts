// Text, labels and players' marks.
import { font, INK, NIGHT, seatStyle, traceSeatShape } from "../drawing";
import type { Point } from "../view";
import { isFillLight } from "./colours";
import {
  boundsOf,
  centreOf,
  contains,
  LEFT_SHARES,
  LINE_HEIGHT,
  strokeWidthOf,
  textSizeOf,
} from "./geometry";
import type { Shape, ShapeOf } from "./shapes";

type Context = CanvasRenderingContext2D;

/** Text is set at this size and then scaled, as browsers round or refuse very small fonts. */
const FONT_SIZE = 64;
const HALO_WIDTH = FONT_SIZE / 6;
/** In units of the board. */
const LARGEST_MARK = 20;
const SMALLEST_LINE_MARK = 7;

function setType(context: Context, { x, y }: Point, size: number): void {
  context.translate(x, y);
  context.scale(size / FONT_SIZE, size / FONT_SIZE);
}

/** Once for a whole picture, as a font is slow to set. */
export function prepareLettering(context: Context): void {
  context.font = font(FONT_SIZE);
  context.textBaseline = "middle";
}

/** Paints in the context's colours. Text of no chosen colour gets a rim, to be read on anything. */
export function paintText(context: Context, shape: ShapeOf<"text">, unit: number): void {
  const { align = "center", seat, fill, stroke, strokeWidth } = shape;
  const size = textSizeOf(shape, unit);
  const lines = shape.text.split("\n");
  if (size === 0) return;
  setType(context, shape, size);
  if (!fill && !stroke) context.strokeStyle = NIGHT;
  context.lineWidth = strokeWidth ? (strokeWidth * FONT_SIZE) / size : HALO_WIDTH;
  context.textAlign = align;
  const markRoom = seat === undefined ? 0 : FONT_SIZE;
  const x = markRoom * (1 - LEFT_SHARES[align]);
  for (const [index, line] of lines.entries()) {
    const y = (index - (lines.length - 1) / 2) * LINE_HEIGHT * FONT_SIZE;
    if (strokeWidth !== 0) context.strokeText(line, x, y);
    context.fillText(line, x, y);
  }
  if (seat === undefined) return;
  const width = Math.max(...lines.map((line) => context.measureText(line).width));
  const left = -(width + markRoom) * LEFT_SHARES[align];
  paintBadge(context, seat, { x: left + FONT_SIZE * 0.38, y: -2 }, FONT_SIZE * 0.3);
}

/** The mark and the label of any shape but a text, while the context still has its colours. */
export function paintInscription(context: Context, shape: Shape, unit: number): void {
  const { seat, label } = shape;
  if (label) paintLabel(context, shape, label, unit);
  if (seat !== undefined) paintMark(context, shape, seat, unit);
}

/** Dark on a light fill. On anything else it is light, with a dark rim. */
function paintLabel(context: Context, shape: Shape, label: string, unit: number): void {
  const isOnLight = hasFill(shape) && isFillLight(context);
  const { width, height } = boundsOf(shape, unit);
  const across = context.measureText(label).width / FONT_SIZE;
  const fitted = Math.min(Math.min(width, height) * 0.55, (width * 0.8) / across);
  context.save();
  setType(context, centreOf(shape), shape.kind === "line" ? LARGEST_MARK * unit : fitted);
  context.textAlign = "center";
  context.lineWidth = HALO_WIDTH;
  context.strokeStyle = NIGHT;
  context.fillStyle = isOnLight ? NIGHT : INK;
  if (!isOnLight) context.strokeText(label, 0, 3);
  context.fillText(label, 0, 3);
  context.restore();
}

function hasFill({ kind }: Shape): boolean {
  return kind !== "image" && kind !== "line";
}

function paintMark(context: Context, shape: Shape, seat: number, unit: number): void {
  const centre = centreOf(shape);
  if (shape.kind === "line") {
    const radius = Math.max(SMALLEST_LINE_MARK * unit, strokeWidthOf(shape, unit) * 0.6);
    const place = shape.label ? { x: shape.x1, y: shape.y1 } : centre;
    paintBadge(context, seat, place, radius);
    return;
  }
  const { width, height } = boundsOf(shape, unit);
  const share = shape.kind === "polygon" ? 0.17 : 0.24;
  const radius = Math.min(Math.min(width, height) * share, LARGEST_MARK * unit);
  if (shape.label || shape.kind === "image") {
    const reach = shape.kind === "rect" || shape.kind === "image" ? 0.46 : 0.38;
    const corner = { x: centre.x + width * reach, y: centre.y - height * reach };
    paintBadge(context, seat, corner, radius * 0.7);
  } else if (!shape.fill && contains(shape, centre, unit)) {
    traceUpright(context, seat, centre, radius);
    context.fillStyle = seatStyle(seat).shade;
    context.fill();
  } else paintBadge(context, seat, centre, radius);
}

function paintBadge(context: Context, seat: number, centre: Point, radius: number): void {
  traceUpright(context, seat, centre, radius);
  context.lineWidth = radius / 2;
  context.strokeStyle = NIGHT;
  context.stroke();
  context.fillStyle = seatStyle(seat).colour;
  context.fill();
}

/** A mark that turned with its shape would become another player's: a square, a diamond. */
function traceUpright(context: Context, seat: number, { x, y }: Point, radius: number): void {
  const { a, b } = context.getTransform();
  context.save();
  context.translate(x, y);
  context.rotate(-Math.atan2(b, a));
  traceSeatShape(context, seat, { x: 0, y: 0 }, radius);
  context.restore();
}
