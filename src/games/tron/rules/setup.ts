import { at, mixedRandom, type Random, type RulesSetup } from "@/engine";
import {
  type Cell,
  cellAt,
  gridWithWalls,
  isOnBoard,
  positionOf,
  SIDE,
  STEPS,
  TRAIL,
} from "../grid";
import type { State } from "./state";

const SHORTEST_STREAK = 16;
const LONGEST_STREAK = 28;
/** A streak bends at one cell in this many. */
const BEND_ODDS = 5;

export function start({ seed, options }: RulesSetup): State {
  const random = mixedRandom(seed);
  const starts = new Set<Cell>();
  while (starts.size < 2) starts.add(randomCell(random));
  return stateFrom([...starts], layWalls(random, Number(options.walls), starts));
}

export function stateFrom(starts: readonly Cell[], walls: readonly Cell[]): State {
  const grid = gridWithWalls(walls);
  for (const [seat, cell] of starts.entries()) grid[cell] = TRAIL + seat;
  const cycles = starts.map((cell) => ({ trail: { cell, turn: 0, before: null }, crash: null }));
  return { turn: 0, grid, walls, cycles, areCutOff: false };
}

function randomCell(random: Random): Cell {
  return cellAt(random.int(SIDE), random.int(SIDE));
}

function layWalls(random: Random, count: number, starts: ReadonlySet<Cell>): Cell[] {
  const walls = new Set<Cell>();
  while (walls.size < count) {
    for (const cell of streak(random)) {
      if (walls.size < count && !starts.has(cell)) walls.add(cell);
    }
  }
  return [...walls];
}

/** A random walk that mostly keeps its heading, and turns aside at the edge of the board. */
function streak(random: Random): Cell[] {
  const length = SHORTEST_STREAK + random.int(LONGEST_STREAK - SHORTEST_STREAK + 1);
  const cells = [randomCell(random)];
  let heading = random.int(STEPS.length);
  while (cells.length < length) {
    const next = at(cells, cells.length - 1) + at(STEPS, heading);
    const canGoOn = isOnBoard(positionOf(next));
    if (canGoOn) cells.push(next);
    if (!canGoOn || random.int(BEND_ODDS) === 0) {
      heading = (heading + random.pick([1, 3])) % STEPS.length;
    }
  }
  return cells;
}
