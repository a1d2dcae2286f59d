import { at, minBy, type Point, range } from "@/engine";
import { CELLS, type Cell, HEIGHT, pointOf, WIDTH } from "../grid";

/** The distance between the centres of two cells that touch. */
const PITCH = 24;
/** From a cell's centre to its corners. */
export const RADIUS = PITCH / Math.sqrt(3);
const ROW_PITCH = 1.5 * RADIUS;

export const MARGIN = 16;
/** Each player has a panel on their own side of the board: above it or below it. */
export const PANEL_HEIGHT = 68;
export const VIEW_WIDTH = WIDTH * PITCH + 2 * MARGIN;
export const VIEW_HEIGHT = Math.round((HEIGHT - 1) * ROW_PITCH + 2 * RADIUS + 2 * PANEL_HEIGHT);

const CENTRES: readonly Point[] = CELLS.map(pointOf).map(({ x, y }) => ({
  x: MARGIN + (x + 0.5 + (y % 2) / 2) * PITCH,
  y: PANEL_HEIGHT + RADIUS + y * ROW_PITCH,
}));

/** Corners n and n + 1 are the ends of the side that `cellsAround` gives as number n. */
const CORNERS: readonly Point[] = range(6).map((corner) => {
  const angle = ((corner - 0.5) * Math.PI) / 3;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});

export function centreOf(cell: Cell): Point {
  return at(CENTRES, cell);
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(from.x - to.x, from.y - to.y);
}

export function cellUnder(point: Point): Cell | undefined {
  const nearest = minBy(CELLS, (cell) => distance(centreOf(cell), point));
  return nearest !== undefined && distance(centreOf(nearest), point) <= RADIUS
    ? nearest
    : undefined;
}

export function traceHexagon(
  context: CanvasRenderingContext2D,
  centre: Point,
  radius: number,
): void {
  context.beginPath();
  for (const { x, y } of CORNERS) context.lineTo(centre.x + x * radius, centre.y + y * radius);
  context.closePath();
}

export function cornerOf(cell: Cell, corner: number): Point {
  const [centre, direction] = [centreOf(cell), at(CORNERS, corner)];
  return { x: centre.x + direction.x * RADIUS, y: centre.y + direction.y * RADIUS };
}
