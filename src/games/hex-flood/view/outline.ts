import { at, lerpPoint, type Point } from "@/engine";
import { CELLS, type Cell, cellsAround } from "../grid";
import { cornerOf } from "./geometry";

const SIDES = 6;
const AROUND = CELLS.map(cellsAround);

/** The edges of a group of cells as loops of corners: clockwise outside, the other way in holes. */
export function outlinesOf(cells: readonly Cell[]): Point[][] {
  const inside = new Set(cells);
  const walked = new Set<number>();
  const insideAcross = (cell: Cell, side: number): Cell | null => {
    const other = at(at(AROUND, cell), side);
    return other !== null && inside.has(other) ? other : null;
  };
  const walkFrom = (firstCell: Cell, firstSide: number): Point[] => {
    const corners: Point[] = [];
    for (let [cell, side] = [firstCell, firstSide]; !walked.has(cell * SIDES + side); ) {
      walked.add(cell * SIDES + side);
      corners.push(cornerOf(cell, side));
      // The edge runs on round this cell, unless the next side is shared with another of the group.
      const nextSide = (side + 1) % SIDES;
      const neighbour = insideAcross(cell, nextSide);
      [cell, side] = neighbour === null ? [cell, nextSide] : [neighbour, (side + 5) % SIDES];
    }
    return corners;
  };

  const loops: Point[][] = [];
  for (const cell of cells) {
    for (let side = 0; side < SIDES; side++) {
      if (insideAcross(cell, side) === null) loops.push(walkFrom(cell, side));
    }
  }
  return loops.filter((corners) => corners.length > 0);
}

/** Starts a path round a group of cells, for the caller to fill or stroke. */
export function traceOutline(context: CanvasRenderingContext2D, cells: readonly Cell[]): void {
  context.beginPath();
  for (const corners of outlinesOf(cells)) {
    context.moveTo(at(corners, 0).x, at(corners, 0).y);
    for (const { x, y } of corners.slice(1)) context.lineTo(x, y);
    context.closePath();
  }
}

/** Like `traceOutline`, with every corner rounded off as water would. */
export function traceShoreline(context: CanvasRenderingContext2D, cells: readonly Cell[]): void {
  context.beginPath();
  for (const corners of outlinesOf(cells)) {
    const middleAfter = (index: number): Point =>
      lerpPoint(at(corners, index), at(corners, (index + 1) % corners.length), 0.5);
    const start = middleAfter(corners.length - 1);
    context.moveTo(start.x, start.y);
    for (const [index, corner] of corners.entries()) {
      const end = middleAfter(index);
      context.quadraticCurveTo(corner.x, corner.y, end.x, end.y);
    }
    context.closePath();
  }
}
