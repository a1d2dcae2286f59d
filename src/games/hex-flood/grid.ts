import { at, type Point, range } from "@/engine";

export const WIDTH = 47;
export const HEIGHT = 21;

/** A cell's place in reading order: row by row from the top, each row from the left. */
export type Cell = number;

/** Odd rows sit half a cell to the right, and are one cell short so that the board is symmetric. */
export function rowLength(y: number): number {
  return WIDTH - (y % 2);
}

export function cellAt(x: number, y: number): Cell {
  return y * WIDTH - Math.floor(y / 2) + x;
}

const POINTS: readonly Point[] = range(HEIGHT).flatMap((y) =>
  range(rowLength(y)).map((x) => ({ x, y })),
);

export const CELLS: readonly Cell[] = range(POINTS.length);

/** By seat. */
export const START_CELLS: readonly Cell[] = [cellAt(0, HEIGHT - 1), cellAt(WIDTH - 1, 0)];

export function pointOf(cell: Cell): Point {
  return at(POINTS, cell);
}

export function cellName(cell: Cell): string {
  const { x, y } = pointOf(cell);
  return `(${x}, ${y})`;
}

/** The cell opposite this one, through the centre of the board. */
export function mirrorOf(cell: Cell): Cell {
  return CELLS.length - 1 - cell;
}

/** What lies across each of a cell's six sides, clockwise from the right. Null is off the board. */
export function cellsAround(cell: Cell): (Cell | null)[] {
  const { x, y } = pointOf(cell);
  const left = x - 1 + (y % 2);
  return [
    cellIfOnBoard(x + 1, y),
    cellIfOnBoard(left + 1, y + 1),
    cellIfOnBoard(left, y + 1),
    cellIfOnBoard(x - 1, y),
    cellIfOnBoard(left, y - 1),
    cellIfOnBoard(left + 1, y - 1),
  ];
}

function cellIfOnBoard(x: number, y: number): Cell | null {
  return y >= 0 && y < HEIGHT && x >= 0 && x < rowLength(y) ? cellAt(x, y) : null;
}

const NEIGHBOURS = CELLS.map((cell) => cellsAround(cell).filter((other) => other !== null));

export function neighboursOf(cell: Cell): readonly Cell[] {
  return NEIGHBOURS[cell] ?? [];
}

/** The sources, then the open cells one step from them, then those two steps away, and so on. */
export function ringsAround(sources: readonly Cell[], isOpen: (cell: Cell) => boolean): Cell[][] {
  const seen = new Set(sources);
  const rings: Cell[][] = [];
  for (let ring = [...sources]; ring.length > 0; ) {
    rings.push(ring);
    const outer: Cell[] = [];
    for (const cell of ring) {
      for (const neighbour of neighboursOf(cell)) {
        if (!isOpen(neighbour) || seen.has(neighbour)) continue;
        seen.add(neighbour);
        outer.push(neighbour);
      }
    }
    ring = outer;
  }
  return rings;
}

/** Cuts a text with one character for each cell into the board's rows. */
export function rowsOf(characters: string): string[] {
  return range(HEIGHT).map((y) => characters.slice(cellAt(0, y), cellAt(0, y + 1)));
}
