// The order of the operations in this file is part of the rules. A change in the last bit of a
// double often moves an entity by one unit, and a match then differs from CodinGame's.
import { at, clamp, type Point } from "@/engine";
import { BASE, BASES, CENTRE, MAP, SEATS } from "./constants";

export const ZERO: Point = { x: 0, y: 0 };

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function times({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Not `Math.hypot`, which may round differently from one JavaScript engine to the next. */
export function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(minus(a, b));
}

export function isWithin(a: Point, b: Point, radius: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= radius * radius;
}

/** The vector of the given length in the same direction. The zero vector stays zero. */
export function withLength(vector: Point, length: number): Point {
  const current = lengthOf(vector);
  if (current === 0) return ZERO;
  return { x: (vector.x / current) * length, y: (vector.y / current) * length };
}

/** Drops the fractions. Adding 0 turns a negative zero into a plain one. */
export function truncated({ x, y }: Point): Point {
  return { x: Math.trunc(x) + 0, y: Math.trunc(y) + 0 };
}

/** Rounds towards the centre of the map, which treats both corners alike. */
export function onGrid({ x, y }: Point): Point {
  return { x: Math.trunc(x - CENTRE.x) + CENTRE.x, y: Math.trunc(y - CENTRE.y) + CENTRE.y };
}

export function clampToMap({ x, y }: Point): Point {
  return { x: clamp(x, 0, MAP.width), y: clamp(y, 0, MAP.height) };
}

export function isOnMap({ x, y }: Point, margin = 0): boolean {
  return x >= -margin && x <= MAP.width + margin && y >= -margin && y <= MAP.height + margin;
}

export function mirrored({ x, y }: Point): Point {
  return { x: MAP.width - x, y: MAP.height - y };
}

/** Where one turn's walk towards a target ends, before rounding. */
export function stepTowards(from: Point, target: Point, speed: number): Point {
  return isWithin(from, target, speed)
    ? target
    : plus(from, withLength(minus(target, from), speed));
}

/** The average of the steps towards several targets, before rounding. */
export function stepTowardsAll(from: Point, targets: readonly Point[], speed: number): Point {
  const steps = targets.map((target) => stepTowards(from, target, speed));
  return times(steps.reduce(plus), 1 / steps.length);
}

/** A zone is a whole disc, so a point off the map can be in one. */
export function isInZone(point: Point, seat: number): boolean {
  return isWithin(point, at(BASES, seat), BASE.zoneRadius);
}

/** The seat whose zone holds the point, if either does. */
export function zoneAt(point: Point): number | undefined {
  return SEATS.find((seat) => isInZone(point, seat));
}
