import { at, type Point } from "@/engine";
import { MOVE_RANGE } from "../constants";
import { CELLS, type Cell, neighbours } from "../grid";
import { Heap } from "./heap";

interface Step {
  cell: Cell;
  depth: number;
  /** How far the cell is from the target. */
  key: number;
}

/**
 * The cells among which a long move's end is picked. This is CodinGame's search with its quirks:
 * it misses some equally good cells, and the order of the rest comes from its heap.
 */
export function landingCells(from: Cell, target: Point): Cell[] {
  const heap = new Heap<Step>();
  const seen = new Uint8Array(CELLS.length);
  seen[from.index] = 1;
  heap.push({ cell: from, depth: 0, key: wrappingDistance(from, target) });
  let nearest: Step[] = [];

  for (let step = heap.pop(); step; step = heap.pop()) {
    if (nearest.length === 0 || step.key < at(nearest, 0).key) nearest = [step];
    else if (step.key === at(nearest, 0).key) nearest.push(step);
    if (step.depth === MOVE_RANGE) continue;
    for (const cell of neighbours(step.cell)) {
      if (seen[cell.index]) continue;
      seen[cell.index] = 1;
      heap.push({ cell, depth: step.depth + 1, key: wrappingDistance(cell, target) });
    }
  }
  return nearest.map(({ cell }) => cell);
}

/** Distance in Java's 32-bit arithmetic, which overflows for targets with huge coordinates. */
function wrappingDistance(from: Point, to: Point): number {
  return (Math.abs((to.x - from.x) | 0) + Math.abs((to.y - from.y) | 0)) | 0;
}
