import {
  INK,
  lerpPoint,
  type Point,
  phase,
  range,
  seatStyle,
  traceCircle,
  traceSeatShape,
} from "@/engine";
import { type Cycle, linksOf, type Trail } from "../frame";
import { manhattan, positionOf } from "../grid";
import { VOID } from "./board";
import { centreOf, TILE } from "./layout";

/** How many of a trail's newest cells still glow. */
const HOT_CELLS = 40;
/** How far into its last step a cycle gets before it hits something. */
const IMPACT = 0.5;
const SPARKS = 14;

/** Where a cycle is part of the way through a turn, and the trail that lies wholly behind it. */
export function rideOf(
  before: Cycle,
  after: Cycle,
  progress: number,
): { head: Point; behind: Trail } {
  const behind = before.trail;
  const from = centreOf(behind.cell);
  if (!after.crash) return { head: lerpPoint(from, centreOf(after.trail.cell), progress), behind };
  const { target, cause } = after.crash;
  if (!target || manhattan(positionOf(behind.cell), target) !== 1) return { head: from, behind };
  const reach = cause === "headOn" ? progress : Math.min(progress, IMPACT);
  return { head: lerpPoint(from, centreOf(target), reach), behind };
}

export function drawTrail(
  context: CanvasRenderingContext2D,
  seat: number,
  head: Point,
  behind: Trail,
): void {
  const { colour } = seatStyle(seat);
  const links = linksOf(behind);
  drawBeam(context, seat, [head, ...cornersOf(links)], TILE * 0.625);
  for (const length of [HOT_CELLS, HOT_CELLS / 2, HOT_CELLS / 4]) {
    traceLine(context, [head, ...cornersOf(links.slice(0, length))]);
    stroke(context, `${colour}26`, TILE * 1.75);
    stroke(context, `${INK}66`, TILE * 0.4);
  }
  const start = links.at(-1) ?? behind;
  traceSeatShape(context, seat, centreOf(start.cell), TILE * 0.6);
  context.fillStyle = VOID;
  context.fill();
  stroke(context, colour, 2);
}

/** The first seat's beam is solid and the second's is hollow, so they differ without colour. */
function drawBeam(
  context: CanvasRenderingContext2D,
  seat: number,
  points: readonly Point[],
  width: number,
): void {
  const { colour, shade } = seatStyle(seat);
  traceLine(context, points);
  if (seat === 0) {
    stroke(context, colour, width * 0.8);
    return;
  }
  stroke(context, colour, width);
  stroke(context, shade, width * 0.4);
}

export function drawHead(
  context: CanvasRenderingContext2D,
  seat: number,
  head: Point,
  radius: number,
): void {
  const { colour } = seatStyle(seat);
  drawGlow(context, head, radius * 6, colour);
  traceSeatShape(context, seat, head, radius);
  stroke(context, VOID, radius);
  context.fillStyle = INK;
  context.fill();
  stroke(context, colour, radius * 0.4);
}

/** A burst that grows from the moment of impact, and stays on the last frame. */
export function drawCrash(
  context: CanvasRenderingContext2D,
  seat: number,
  centre: Point,
  progress: number,
): void {
  const { colour } = seatStyle(seat);
  const radius = 6 * TILE * phase(progress, IMPACT, 1);
  traceCircle(context, centre, radius);
  context.fillStyle = `${VOID}b3`;
  context.fill();
  stroke(context, colour, 1.5);
  drawGlow(context, centre, radius * 1.5, colour);
  context.beginPath();
  for (const spark of range(SPARKS)) {
    const angle = (2 * Math.PI * spark) / SPARKS;
    const tip = { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius };
    const inner = lerpPoint(centre, tip, 0.3);
    const outer = lerpPoint(centre, tip, spark % 2 === 0 ? 0.88 : 0.58);
    context.moveTo(inner.x, inner.y);
    context.lineTo(outer.x, outer.y);
  }
  stroke(context, INK, 2);
  traceSeatShape(context, seat, centre, TILE * 0.7);
  stroke(context, INK, 2);
}

function drawGlow(
  context: CanvasRenderingContext2D,
  centre: Point,
  radius: number,
  colour: string,
): void {
  const glow = context.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius);
  glow.addColorStop(0, `${colour}b3`);
  glow.addColorStop(0.35, `${colour}38`);
  glow.addColorStop(1, `${colour}00`);
  traceCircle(context, centre, radius);
  context.fillStyle = glow;
  context.fill();
}

/** A trail's ends and bends. A straight run of any length then costs one segment. */
function cornersOf(links: readonly Trail[]): Point[] {
  const isCorner = ({ cell }: Trail, index: number): boolean => {
    const [newer, older] = [links[index - 1], links[index + 1]];
    return !newer || !older || newer.cell - cell !== cell - older.cell;
  };
  return links.filter(isCorner).map(({ cell }) => centreOf(cell));
}

export function traceLine(context: CanvasRenderingContext2D, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

export function stroke(context: CanvasRenderingContext2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}
