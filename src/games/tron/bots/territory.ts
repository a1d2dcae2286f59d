import { type Cell, DOWN, GRID_LENGTH, type Grid, RIGHT } from "../grid";

const taken = new Uint8Array(GRID_LENGTH);
const queue = new Uint16Array(GRID_LENGTH);

/**
 * How many more cells a cycle can reach first than its opponent can. The opponent gets the ties.
 * One search serves both: the queue holds a ring of the opponent's cells, then one of the cycle's
 * own, and so on. Bots spend nearly all their time here.
 */
export function territoryLead(grid: Grid, own: Cell, opponent: Cell): number {
  taken.set(grid);
  queue[0] = opponent;
  queue[1] = own;
  let lead = 0;
  let sign = -1;
  let start = 0;
  let middle = 1;
  let end = 2;
  while (start < end) {
    const grown = growRing(start, middle, end);
    lead += sign * (grown - end);
    sign = -sign;
    start = middle;
    middle = end;
    end = grown;
  }
  return lead;
}

/** Queues the free neighbours of the cells from `start` to `stop`, and gives the queue's new end. */
function growRing(start: number, stop: number, end: number): number {
  let grown = end;
  for (let index = start; index < stop; index++) {
    const cell = queue[index] ?? 0;
    grown = take(cell + RIGHT, grown);
    grown = take(cell + DOWN, grown);
    grown = take(cell - RIGHT, grown);
    grown = take(cell - DOWN, grown);
  }
  return grown;
}

function take(cell: Cell, end: number): number {
  if (taken[cell]) return end;
  taken[cell] = 1;
  queue[end] = cell;
  return end + 1;
}
