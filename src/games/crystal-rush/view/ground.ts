import { at, INK, lerp, NIGHT, phase, type Scene, seatStyle } from "@/engine";
import { SEATS } from "../constants";
import type { BuriedItem } from "../frame";
import { CELLS, type Cell, isBase, neighbours } from "../grid";
import { type KnownFrame, radarCover } from "./knowledge";
import { centreOf, offset, STRIKE, TILE } from "./layout";
import { COLOURS, type Context, drawAt, drawGlow, drawLabel, fillCells, stroke } from "./paint";
import { drawCargo, drawCrystals, drawHole } from "./sprites";

/** Draws all that lies on or in the ground. */
export function drawGround(context: Context, scene: Scene<KnownFrame>): void {
  const shown = scene.progress < STRIKE ? scene.previous : scene.frame;
  const unknown = CELLS.filter((cell) => shown.ore[cell.index] === null && !isBase(cell));
  fillCells(context, `${NIGHT}80`, unknown);
  drawHoles(context, scene);
  for (const seat of SEATS) drawRadarRange(context, radarCover(shown.items, seat), seat);
  for (const cell of CELLS) drawVein(context, cell, shown.ore[cell.index] ?? 0);
  for (const item of shown.items) drawItem(context, item, shown);
}

function drawHoles(context: Context, { previous, frame, progress }: Scene<KnownFrame>): void {
  const opening = phase(progress, STRIKE, STRIKE + 0.2);
  for (const cell of CELLS.filter(({ index }) => frame.holes[index])) {
    const size = at(previous.holes, cell.index) ? 1 : opening;
    if (size > 0) drawAt(context, centreOf(cell), size, () => drawHole(context));
  }
}

/** Outlines what a player's radars see. The lines differ in inset and dash, as they often meet. */
function drawRadarRange(context: Context, cover: ReadonlySet<Cell>, seat: number): void {
  const half = TILE / 2;
  const reach = half - 1 - 2.5 * seat;
  context.beginPath();
  for (const cell of cover) {
    const centre = centreOf(cell);
    for (const outside of neighbours(cell).filter((next) => !cover.has(next))) {
      const [outX, outY] = [outside.x - cell.x, outside.y - cell.y];
      const middle = offset(centre, outX * reach, outY * reach);
      context.moveTo(middle.x - outY * half, middle.y - outX * half);
      context.lineTo(middle.x + outY * half, middle.y + outX * half);
    }
  }
  context.setLineDash(seat === 0 ? [] : [6, 4]);
  stroke(context, `${seatStyle(seat).colour}80`, 1.5);
  context.setLineDash([]);
}

function drawVein(context: Context, cell: Cell, amount: number): void {
  if (amount === 0) return;
  drawAt(context, centreOf(cell), 1, () => {
    drawGlow(context, COLOURS.crystal, "47", lerp(18, 30, Math.min(1, amount / 3)));
    drawCrystals(context, amount);
    drawLabel(context, `${amount}`, { x: 13, y: 12 }, 12, INK);
  });
}

/** An item that has its cell to itself lies in the middle. Otherwise each sort has its corner. */
function drawItem(context: Context, item: BuriedItem, { ore, items }: KnownFrame): void {
  const { kind, seat, cell } = item;
  const isAlone = !ore[cell.index] && items.every((other) => other === item || other.cell !== cell);
  const corner = offset(centreOf(cell), seat === 0 ? -10 : 10, kind === "radar" ? -10 : 4);
  const place = isAlone ? offset(centreOf(cell), 0, 1) : corner;
  drawAt(context, place, isAlone ? 1 : 0.78, () => drawCargo(context, kind, seat));
}
