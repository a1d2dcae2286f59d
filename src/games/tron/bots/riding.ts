import { type Cell, exitsOf, FREE, type Grid, TRAIL } from "../grid";
import type { Tactic } from "./fighting";
import { territoryLead } from "./territory";

const RIDE = 8;

/** Judges an exit by the territory after both cycles ride straight on, at the worst. */
export const rideAhead: Tactic = ({ grid, own, opponent }, exit) =>
  Math.min(
    ...exitsOf(grid, opponent).map((reply) =>
      leadAfter(grid.slice(), own, exit - own, opponent, reply - opponent),
    ),
  );

function leadAfter(grid: Grid, own: Cell, heading: number, opponent: Cell, reply: number): number {
  let moves = 0;
  const isOpen = (first: Cell, second: Cell): boolean =>
    first !== second && grid[first] === FREE && grid[second] === FREE;
  while (moves < RIDE && isOpen(own + (moves + 1) * heading, opponent + (moves + 1) * reply)) {
    moves++;
    grid[own + moves * heading] = TRAIL;
    grid[opponent + moves * reply] = TRAIL;
  }
  return territoryLead(grid, own + moves * heading, opponent + moves * reply);
}
