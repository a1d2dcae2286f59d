import { lerp } from "../drawing";
import { at } from "../lists";
import type { Shape } from "./shapes";

/** One shape before and after a turn. It lacks `from` if it appears, and `to` if it vanishes. */
export interface Change {
  from?: Shape;
  to?: Shape;
}

/** A shape at one moment of a turn. */
export interface Sprite {
  shape: Shape;
  /** How far it has faded in, on top of its own opacity. */
  presence: number;
  isLeaving?: boolean;
}

const GEOMETRY = {
  rect: ["x", "y", "width", "height", "radius"],
  circle: ["x", "y", "radius"],
  line: ["x1", "y1", "x2", "y2"],
  polygon: [],
  text: ["x", "y", "size"],
  image: ["x", "y", "width", "height"],
} as const;

type Numbers = Partial<Record<(typeof GEOMETRY)[Shape["kind"]][number] | "strokeWidth", number>>;

/** All of a shape that can't glide, and so must fade from one value to the next. */
function lookOf(shape: Shape): string {
  const image = shape.kind === "image" && shape.src;
  const corners = shape.kind === "polygon" && shape.points.length;
  return JSON.stringify([shape.fill, shape.stroke, shape.seat, image, corners]);
}

/** A shape with no id is known by its place and look, so that one sent each turn stays still. */
function identityOf(shape: Shape): string {
  if (shape.id !== undefined) return `${shape.kind} #${shape.id}`;
  const numbers = GEOMETRY[shape.kind].map((field) => (shape as Numbers)[field]);
  const points = shape.kind === "polygon" && shape.points;
  return `${shape.kind} ${numbers} ${points} ${shape.rotation} ${lookOf(shape)}`;
}

/** Shapes of one identity are told apart by their order. */
function byKey(shapes: readonly Shape[]): Map<string, Shape> {
  const counts = new Map<string, number>();
  return new Map(
    shapes.map((shape) => {
      const identity = identityOf(shape);
      const count = counts.get(identity) ?? 0;
      counts.set(identity, count + 1);
      return [`${count} ${identity}`, shape];
    }),
  );
}

/** In the order of painting. A shape that vanishes stays above the one that it lay on. */
export function changesBetween(before: readonly Shape[], after: readonly Shape[]): Change[] {
  if (before === after) return after.map((shape) => ({ from: shape, to: shape }));
  const [earlier, later] = [byKey(before), byKey(after)];
  const lowest: Change[] = [];
  const vanishingAbove = new Map<string, Change[]>();
  let vanishing = lowest;
  for (const [key, from] of earlier) {
    if (later.has(key)) {
      vanishing = [];
      vanishingAbove.set(key, vanishing);
    } else vanishing.push({ from });
  }
  const rest = [...later].flatMap(([key, to]) => [
    { from: earlier.get(key), to },
    ...(vanishingAbove.get(key) ?? []),
  ]);
  return [...lowest, ...rest];
}

export function spritesAt({ from, to }: Change, progress: number): Sprite[] {
  // The two fades overlap, so that the board does not show through a shape that replaces another.
  const leaving = (shape: Shape): Sprite => ({
    shape,
    presence: 1 - progress ** 2,
    isLeaving: true,
  });
  const coming = (shape: Shape): Sprite => ({ shape, presence: 1 - (1 - progress) ** 2 });
  if (!to) return from ? [leaving(from)] : [];
  if (!from) return [coming(to)];
  if (from === to) return [{ shape: to, presence: 1 }];
  const moved = glide(from, to, progress);
  // Two texts on top of each other can't be read, so one gives way to the other at half time.
  if (to.kind === "text" || lookOf(from) === lookOf(to)) {
    return [{ shape: { ...(progress < 0.5 ? from : to), ...moved } as Shape, presence: 1 }];
  }
  return [leaving({ ...from, ...moved } as Shape), coming({ ...to, ...moved } as Shape)];
}

/** The fields that glide, part of the way between two shapes of one kind. */
function glide(from: Shape, to: Shape, progress: number): Partial<Shape> {
  const numbers: Numbers = {};
  for (const field of [...GEOMETRY[to.kind], "strokeWidth"] as const) {
    const [start, end] = [(from as Numbers)[field], (to as Numbers)[field]];
    if (start !== undefined && end !== undefined) numbers[field] = lerp(start, end, progress);
  }
  const { rotation = 0 } = from;
  const turn = (to.rotation ?? 0) - rotation;
  const shortestTurn = turn - 360 * Math.round(turn / 360);
  return {
    ...numbers,
    ...glideCorners(from, to, progress),
    opacity: lerp(from.opacity ?? 1, to.opacity ?? 1, progress),
    rotation: rotation + shortestTurn * progress,
  };
}

function glideCorners(from: Shape, to: Shape, progress: number): { points?: [number, number][] } {
  if (from.kind !== "polygon" || to.kind !== "polygon") return {};
  if (from.points.length !== to.points.length) return {};
  const points = from.points.map(([x, y], index): [number, number] => {
    const [endX, endY] = at(to.points, index);
    return [lerp(x, endX, progress), lerp(y, endY, progress)];
  });
  return { points };
}
