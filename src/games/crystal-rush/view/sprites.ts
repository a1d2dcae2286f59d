import { NIGHT, type Point, seatStyle, traceCircle, tracePolygon, traceSeatShape } from "@/engine";
import type { Cargo } from "../constants";
import { polar } from "./layout";
import { COLOURS, type Context, drawAt, fill, fillOval, stroke, traceLine } from "./paint";

// Every sprite is drawn around the origin, at a size that suits one tile.

export const ORIGIN: Point = { x: 0, y: 0 };

/** The shards of a cluster, back to front. Each grows up from its foot. */
const SHARDS = [
  { needs: 3, foot: { x: -4, y: 9 }, lean: -0.65, size: 0.8 },
  { needs: 2, foot: { x: 4, y: 9 }, lean: 0.55, size: 0.8 },
  { needs: 1, foot: { x: 0, y: 10 }, lean: -0.08, size: 1 },
];

function fillFacet(context: Context, colour: string, ...corners: [x: number, y: number][]): void {
  tracePolygon(
    context,
    corners.map(([x, y]) => ({ x, y })),
  );
  fill(context, colour);
}

/** One shard for each ore, up to three. */
export function drawCrystals(context: Context, amount: number): void {
  for (const { foot, lean, size } of SHARDS.filter(({ needs }) => amount >= needs)) {
    drawAt(context, foot, size, () => {
      context.rotate(lean);
      fillFacet(context, "#159c82", [-3, 0], [-5.5, -16], [0, -23], [5.5, -16], [3, 0]);
      fillFacet(context, COLOURS.crystal, [-3, 0], [-5.5, -16], [0, -23], [1.5, -15], [0.8, 0]);
      fillFacet(context, "#dcfff2", [-5.5, -16], [0, -23], [-1.5, -14]);
    });
  }
}

export function drawHole(context: Context): void {
  fillOval(context, "#a883663d", { x: 0, y: 4 }, 15.5, 11.5);
  fillOval(context, "#241a1c", { x: 0, y: 3 }, 12.5, 8.5);
  fillOval(context, "#0d0a0e", { x: 0, y: 4.8 }, 10.5, 6.5);
}

/** A badge in the owner's shape, with radio waves on it. */
export function drawRadar(context: Context, seat: number): void {
  const { colour, shade } = seatStyle(seat);
  traceSeatShape(context, seat, ORIGIN, 9.5);
  fill(context, shade);
  stroke(context, colour, 1.5);
  fillOval(context, "#ffffff", { x: 0, y: 4 }, 1.7);
  for (const radius of [4.5, 8]) {
    context.beginPath();
    context.arc(0, 4, radius, -0.73 * Math.PI, -0.27 * Math.PI);
    stroke(context, "#ffffff", 1.5);
  }
}

/** A spiked mine, with a core in the owner's shape. */
export function drawTrap(context: Context, seat: number): void {
  const corners = Array.from({ length: 16 }, (_, corner) =>
    polar((corner * Math.PI) / 8, corner % 2 === 0 ? 12 : 7),
  );
  tracePolygon(context, corners);
  fill(context, COLOURS.danger);
  traceCircle(context, ORIGIN, 6.8);
  fill(context, NIGHT);
  traceSeatShape(context, seat, ORIGIN, 4);
  fill(context, seatStyle(seat).colour);
}

export function drawCargo(context: Context, cargo: Cargo, seat: number): void {
  if (cargo === "ore") drawCrystals(context, 1);
  if (cargo === "radar") drawRadar(context, seat);
  if (cargo === "trap") drawTrap(context, seat);
}

/** A pick that points right from the origin. */
export function drawPick(context: Context): void {
  traceLine(context, { x: 8, y: 0 }, { x: 25, y: 0 });
  stroke(context, "#c08a52", 2.6);
  fillFacet(context, COLOURS.steel, [20, -10], [26, -4], [26, 4], [20, 10], [22.5, 0]);
}
