/** The board has this many rows, and as many columns. */
export const SIDE = 100;

export interface Position {
  row: number;
  column: number;
}

/** An index into a grid. A rim of walls surrounds the board, so a step needs no bounds check. */
export type Cell = number;

/** What is on each cell: `FREE`, `WALL`, or `TRAIL` plus the seat that left it. */
export type Grid = Uint8Array;
export const FREE = 0;
export const WALL = 1;
export const TRAIL = 2;

const STRIDE = SIDE + 2;
export const GRID_LENGTH = STRIDE * STRIDE;

export const RIGHT = 1;
export const DOWN = STRIDE;
/** Clockwise: right, down, left, up. */
export const STEPS = [RIGHT, DOWN, -RIGHT, -DOWN] as const;

export function cellAt(row: number, column: number): Cell {
  return (row + 1) * STRIDE + column + 1;
}

export function positionOf(cell: Cell): Position {
  return { row: Math.floor(cell / STRIDE) - 1, column: (cell % STRIDE) - 1 };
}

/** A cell as the protocol writes it. */
export function formatCell(cell: Cell): string {
  const { row, column } = positionOf(cell);
  return `${row} ${column}`;
}

export function isOnBoard({ row, column }: Position): boolean {
  return row >= 0 && row < SIDE && column >= 0 && column < SIDE;
}

export function manhattan(from: Position, to: Position): number {
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
}

export function gridWithWalls(walls: Iterable<Cell>): Grid {
  const grid = new Uint8Array(GRID_LENGTH).fill(WALL);
  for (let row = 0; row < SIDE; row++) grid.fill(FREE, cellAt(row, 0), cellAt(row, SIDE));
  for (const wall of walls) grid[wall] = WALL;
  return grid;
}

/** The free neighbours of a cell, in the order of `STEPS`. */
export function exitsOf(grid: Grid, cell: Cell): Cell[] {
  const exits: Cell[] = [];
  for (const step of STEPS) if (grid[cell + step] === FREE) exits.push(cell + step);
  return exits;
}

/**
 * Whether a cell's exits might lead to separate rooms, going by the eight cells around it. This is
 * seldom so, and only then is it worth searching the board.
 */
export function isFork(grid: Grid, cell: Cell): boolean {
  let groups = 0;
  let before: number = -DOWN;
  for (const step of STEPS) {
    const isJoined = grid[cell + before] === FREE && grid[cell + before + step] === FREE;
    if (grid[cell + step] === FREE && !isJoined) groups++;
    before = step;
  }
  return groups > 1;
}
