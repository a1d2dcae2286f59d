import { clamp } from "../drawing";
import { at, sum } from "../lists";
import type { Point } from "../view";
import type { Box, Shape, ShapeOf } from "./shapes";

// In units of the board, so that they look alike on a picture of any size.
const TEXT_SIZE = 32;
const LINE_WIDTH = 4;
const OUTLINE_WIDTH = 2;
/** How far from a thin line or a small dot the pointer still finds it. */
const REACH = 8;

export const LINE_HEIGHT = 1.2;
/** The share of a text's width that lies to the left of its `x`. */
export const LEFT_SHARES = { left: 0, center: 0.5, right: 1 } as const;

export function textSizeOf({ size }: ShapeOf<"text">, unit: number): number {
  return size ?? TEXT_SIZE * unit;
}

export function strokeWidthOf({ kind, strokeWidth }: Shape, unit: number): number {
  return strokeWidth ?? (kind === "line" ? LINE_WIDTH : OUTLINE_WIDTH) * unit;
}

/** The box around a shape before it is rotated. */
export function boundsOf(shape: Shape, unit: number): Box {
  switch (shape.kind) {
    case "rect":
    case "image":
      return shape;
    case "circle": {
      const { x, y, radius } = shape;
      return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    }
    case "line":
      return boxAround([shape.x1, shape.x2], [shape.y1, shape.y2]);
    case "polygon":
      return boxAround(
        shape.points.map(([x]) => x),
        shape.points.map(([, y]) => y),
      );
    case "text":
      return textBounds(shape, textSizeOf(shape, unit));
  }
}

function boxAround(xs: number[], ys: number[]): Box {
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** An estimate, as only a canvas can measure text. Emoji and East Asian letters are square. */
function textBounds({ x, y, text, align = "center" }: ShapeOf<"text">, size: number): Box {
  const lines = text.split("\n");
  const widthOf = (line: string): number =>
    sum([...line].map((letter) => (letter < "\u2600" ? 0.65 : 1.1)));
  const width = Math.max(...lines.map(widthOf)) * size;
  const height = lines.length * LINE_HEIGHT * size;
  return { x: x - width * LEFT_SHARES[align], y: y - height / 2, width, height };
}

/** The point that a shape rotates about. */
export function centreOf(shape: Shape): Point {
  switch (shape.kind) {
    case "rect":
    case "image":
      return { x: shape.x + shape.width / 2, y: shape.y + shape.height / 2 };
    case "line":
      return { x: (shape.x1 + shape.x2) / 2, y: (shape.y1 + shape.y2) / 2 };
    case "polygon": {
      const mean = (axis: 0 | 1): number =>
        sum(shape.points.map((point) => point[axis])) / shape.points.length;
      return { x: mean(0), y: mean(1) };
    }
    default:
      return shape;
  }
}

export function radiansOf({ rotation = 0 }: Shape): number {
  return (rotation * Math.PI) / 180;
}

export function contains(shape: Shape, place: Point, unit: number): boolean {
  const point = shape.rotation ? turnedAbout(centreOf(shape), place, -radiansOf(shape)) : place;
  switch (shape.kind) {
    case "circle":
      return (
        Math.hypot(point.x - shape.x, point.y - shape.y) <= Math.max(shape.radius, REACH * unit)
      );
    case "line":
      return distanceToLine(shape, point) <= Math.max(strokeWidthOf(shape, unit) / 2, REACH * unit);
    case "polygon":
      return isInPolygon(shape, point);
    default: {
      const { x, y, width, height } = boundsOf(shape, unit);
      return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
    }
  }
}

function turnedAbout(centre: Point, { x, y }: Point, angle: number): Point {
  const [across, down] = [x - centre.x, y - centre.y];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: centre.x + across * cos - down * sin, y: centre.y + across * sin + down * cos };
}

function distanceToLine({ x1, y1, x2, y2 }: ShapeOf<"line">, { x, y }: Point): number {
  const [across, down] = [x2 - x1, y2 - y1];
  const along = ((x - x1) * across + (y - y1) * down) / (across ** 2 + down ** 2 || 1);
  const share = clamp(along, 0, 1);
  return Math.hypot(x - x1 - share * across, y - y1 - share * down);
}

/** By the winding rule, which is how a canvas fills one. */
function isInPolygon({ points }: ShapeOf<"polygon">, { x, y }: Point): boolean {
  let winding = 0;
  for (const [index, [x1, y1]] of points.entries()) {
    const [x2, y2] = at(points, (index + 1) % points.length);
    const isCrossed = y1 <= y !== y2 <= y;
    if (isCrossed && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)) winding += Math.sign(y2 - y1);
  }
  return winding !== 0;
}
