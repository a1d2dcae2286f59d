import { at } from "@/engine";
import { Flood } from "../flood";
import { type Cell, exitsOf, isFork, manhattan, positionOf } from "../grid";
import type { Arena } from "./play";

// A bot decides by narrowing its exits, one concern after another. No step leaves it with none.

/** The cells that tie for the highest value. A lone cell is not judged, which spares searches. */
export function best(cells: Cell[], worthOf: (cell: Cell) => number): Cell[] {
  if (cells.length === 1) return cells;
  const values = cells.map(worthOf);
  const highest = Math.max(...values);
  return cells.filter((_, index) => values[index] === highest);
}

export function gapToOpponent({ opponent }: Arena, cell: Cell): number {
  return manhattan(positionOf(cell), positionOf(opponent));
}

/** Keeps out of cells that the opponent could enter on the same turn. */
export function uncontested(arena: Arena, exits: Cell[]): Cell[] {
  return best(exits, (exit) => Number(gapToOpponent(arena, exit) > 1));
}

const flood = new Flood();

/** The exits into the largest room. */
export function roomiest({ grid, own }: Arena, exits: Cell[]): Cell[] {
  if (exits.length === 1 || !isFork(grid, own)) return exits;
  let room: number | undefined;
  return best(exits, (exit) => {
    if (room === undefined || !flood.reaches(exit)) room = flood.spread(grid, exit);
    return room;
  });
}

/** The exit with the fewest ways on, short of none. That keeps to walls and wastes little room. */
export function alongWall({ grid }: Arena, exits: Cell[]): Cell {
  const snugness = (exit: Cell): number => -(exitsOf(grid, exit).length || 4);
  return at(best(exits, snugness), 0);
}
