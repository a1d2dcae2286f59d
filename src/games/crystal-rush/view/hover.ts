import { INK, type Scene, seatStyle } from "@/engine";
import { BLAST_RANGE, RADAR_RANGE } from "../constants";
import { cellsWithin, isOnGrid } from "../grid";
import type { KnownFrame } from "./knowledge";
import { cellUnder, centreOf, cornerOf, TILE } from "./layout";
import { COLOURS, type Context, fillCells, fillOval, stroke, traceLine } from "./paint";

/** Marks the cell under the pointer, the reach of the items in it, and where its robots are bound. */
export function drawHover(context: Context, { frame, pointer }: Scene<KnownFrame>): void {
  const hovered = pointer && cellUnder(pointer);
  if (!hovered) return;
  for (const { kind, seat } of frame.items.filter(({ cell }) => cell === hovered)) {
    const [colour, reach] =
      kind === "radar" ? [seatStyle(seat).colour, RADAR_RANGE] : [COLOURS.danger, BLAST_RANGE];
    fillCells(context, `${colour}38`, cellsWithin(hovered, reach));
  }
  for (const { seat, command } of frame.robots.filter(({ cell }) => cell === hovered)) {
    if (!command || !("target" in command) || !isOnGrid(command.target)) continue;
    traceLine(context, centreOf(hovered), centreOf(command.target));
    stroke(context, seatStyle(seat).colour, 2);
    fillOval(context, seatStyle(seat).colour, centreOf(command.target), 4);
  }
  const { x, y } = cornerOf(hovered);
  context.beginPath();
  context.roundRect(x, y, TILE, TILE, 5);
  stroke(context, INK, 2);
}
