import type { Point } from "@/engine";
import { BASE, MAP } from "../constants";
import { minus, onGrid } from "../geometry";

interface Segment {
  from: Point;
  to: Point;
}

interface Wall extends Segment {
  isBehind(point: Point): boolean;
}

const { width, height } = MAP;
const length = BASE.zoneRadius;

/** The stretches of the border that bound a zone. Where a path crosses two, the first counts. */
const WALLS: readonly Wall[] = [
  { from: { x: 0, y: 0 }, to: { x: length, y: 0 }, isBehind: ({ y }) => y < 0 },
  {
    from: { x: width - length, y: height },
    to: { x: width, y: height },
    isBehind: ({ y }) => y > height,
  },
  { from: { x: 0, y: 0 }, to: { x: 0, y: length }, isBehind: ({ x }) => x < 0 },
  {
    from: { x: width, y: height - length },
    to: { x: width, y: height },
    isBehind: ({ x }) => x > width,
  },
];

/** Where a wall stops something that would leave the map along a straight path, if one does. */
export function wallStop(from: Point, to: Point): Point | undefined {
  for (const wall of WALLS) {
    const point = wall.isBehind(to) ? crossing({ from, to }, wall) : undefined;
    if (point) return onGrid(point);
  }
  return undefined;
}

function crossing(path: Segment, wall: Segment): Point | undefined {
  const alongPath = minus(path.from, path.to);
  const alongWall = minus(wall.from, wall.to);
  const divisor = cross(alongPath, alongWall);
  if (divisor === 0) return undefined;
  const pathMoment = cross(path.from, path.to);
  const wallMoment = cross(wall.from, wall.to);
  const point = {
    x: (alongWall.x * pathMoment - alongPath.x * wallMoment) / divisor,
    y: (alongWall.y * pathMoment - alongPath.y * wallMoment) / divisor,
  };
  // Rounding can leave the point a hair off the wall. CodinGame counts that as a miss, so we must.
  return isInBox(point, path) && isInBox(point, wall) ? point : undefined;
}

function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

function isInBox({ x, y }: Point, { from, to }: Segment): boolean {
  return isBetween(x, from.x, to.x) && isBetween(y, from.y, to.y);
}

function isBetween(value: number, a: number, b: number): boolean {
  return value >= Math.min(a, b) && value <= Math.max(a, b);
}
