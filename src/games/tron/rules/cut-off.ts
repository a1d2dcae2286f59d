import { at, type MatchEvent } from "@/engine";
import { Flood } from "../flood";
import { exitsOf, FREE, isFork, manhattan, positionOf } from "../grid";
import type { State } from "./state";

const flood = new Flood();

/** Reports the turning point of a match: the turn after which the cycles can no longer meet. */
export function noticeCutOff(state: State): MatchEvent[] {
  if (state.areCutOff || !mayHaveParted(state)) return [];
  const { grid, cycles } = state;
  const first = at(cycles, 0).trail.cell;
  const second = at(cycles, 1).trail.cell;
  const firstRoom = flood.spread(grid, first);
  if (exitsOf(grid, second).some((exit) => flood.reaches(exit))) return [];

  state.areCutOff = true;
  const rooms = [firstRoom, flood.spread(grid, second)];
  const [smaller, larger] = [Math.min(...rooms), Math.max(...rooms)];
  const text = `is cut off, in a room of size ${smaller} against ${larger}`;
  return [{ seat: rooms.indexOf(smaller), text }];
}

/** Spares the referee a search on most turns: cycles part only at a fork, or when they touch. */
function mayHaveParted({ turn, grid, cycles }: State): boolean {
  const heads = cycles.map(({ trail }) => trail.cell);
  if (turn === 1 || manhattan(positionOf(at(heads, 0)), positionOf(at(heads, 1))) <= 3) return true;

  return cycles.some(({ trail }) => {
    // The cell just left is judged as it was before the move.
    const mark = at(grid, trail.cell);
    grid[trail.cell] = FREE;
    const hasLeftFork = isFork(grid, trail.before?.cell ?? trail.cell);
    grid[trail.cell] = mark;
    return hasLeftFork;
  });
}
