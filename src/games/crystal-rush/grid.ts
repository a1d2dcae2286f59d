import { at, type Point, range } from "@/engine";

export const WIDTH = 30;
export const HEIGHT = 15;

/** There is one object for each cell, so cells can be compared with `===` and kept in sets. */
export interface Cell extends Readonly<Point> {
  /** Its place in reading order, for lists that hold a value for every cell. */
  readonly index: number;
}

export const CELLS: readonly Cell[] = range(WIDTH * HEIGHT).map((index) => ({
  x: index % WIDTH,
  y: Math.floor(index / WIDTH),
  index,
}));

export function isOnGrid({ x, y }: Point): boolean {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

/** The cell at a point that must be on the grid. */
export function cellAt({ x, y }: Point): Cell {
  return at(CELLS, y * WIDTH + x);
}

export function isBase({ x }: Point): boolean {
  return x === 0;
}

export function distance(from: Point, to: Point): number {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

const NEIGHBOURS = CELLS.map(({ x, y }) =>
  [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ]
    .filter(isOnGrid)
    .map(cellAt),
);

/** Left, right, up, down. Random picks are made from this list, so its order is a rule. */
export function neighbours(cell: Cell): readonly Cell[] {
  return at(NEIGHBOURS, cell.index);
}

/** The cells at most `reach` steps from a centre, in reading order. */
export function cellsWithin(centre: Point, reach: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = centre.y - reach; y <= centre.y + reach; y++) {
    const across = reach - Math.abs(y - centre.y);
    for (let x = centre.x - across; x <= centre.x + across; x++) {
      if (isOnGrid({ x, y })) cells.push(cellAt({ x, y }));
    }
  }
  return cells;
}
