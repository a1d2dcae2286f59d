import { type Cell, DOWN, FREE, GRID_LENGTH, type Grid, RIGHT } from "./grid";

const UNREACHED = 0xffff;
const NO_RIVAL = new Uint16Array(GRID_LENGTH).fill(UNREACHED);

/** A breadth-first search over free cells. It runs many times a match, so it reuses its arrays. */
export class Flood {
  private readonly distances = new Uint16Array(GRID_LENGTH);
  private readonly queue = new Uint16Array(GRID_LENGTH);
  private length = 0;

  /** Searches from a cell, and counts the other cells that it reaches. */
  spread(grid: Grid, from: Cell): number {
    return this.search(grid, from, 0, NO_RIVAL);
  }

  /** Sets out `delay` moves after a rival's search did, and counts the cells it reaches sooner. */
  race(grid: Grid, from: Cell, delay: number, rival: Flood): number {
    return this.search(grid, from, delay, rival.distances);
  }

  distanceTo(cell: Cell): number {
    return this.distances[cell] ?? UNREACHED;
  }

  reaches(cell: Cell): boolean {
    return this.distanceTo(cell) !== UNREACHED;
  }

  farthest(): Cell {
    return this.queue[this.length - 1] ?? 0;
  }

  private search(grid: Grid, from: Cell, delay: number, rival: Uint16Array): number {
    this.distances.fill(UNREACHED);
    this.distances[from] = delay;
    this.queue[0] = from;
    this.length = 1;
    for (let index = 0; index < this.length; index++) {
      const cell = this.queue[index] ?? 0;
      const distance = this.distanceTo(cell) + 1;
      this.visit(grid, cell + RIGHT, distance, rival);
      this.visit(grid, cell + DOWN, distance, rival);
      this.visit(grid, cell - RIGHT, distance, rival);
      this.visit(grid, cell - DOWN, distance, rival);
    }
    return this.length - 1;
  }

  private visit(grid: Grid, cell: Cell, distance: number, rival: Uint16Array): void {
    if (this.distances[cell] !== UNREACHED || grid[cell] !== FREE) return;
    if (distance >= (rival[cell] ?? UNREACHED)) return;
    this.distances[cell] = distance;
    this.queue[this.length++] = cell;
  }
}
