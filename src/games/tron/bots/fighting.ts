import { Flood } from "../flood";
import type { Cell } from "../grid";
import { alongWall, best, roomiest, uncontested } from "./choices";
import type { Arena, Strategy } from "./play";

const own = new Flood();
const rival = new Flood();

/** What an exit is worth while the cycles can still meet. `rival` has spread from the opponent. */
export type Tactic = (arena: Arena, exit: Cell) => number;

/** Goes where it would be the first to reach the most cells. */
export const claimTerritory: Tactic = ({ grid }, exit) => own.race(grid, exit, 1, rival);

/** Takes the shortest way to the opponent. */
export const charge: Tactic = (_arena, exit) => -rival.distanceTo(exit);

/** Follows a tactic until the cycles are cut off from each other, and then only fills its room. */
export function fighter(tactic: Tactic, filler: Strategy): Strategy {
  return (arena) => {
    const fill = filler(arena);
    let isAlone = false;
    return (exits) => {
      if (!isAlone && exits.length > 1) {
        rival.spread(arena.grid, arena.opponent);
        isAlone = !exits.some((exit) => rival.reaches(exit));
      }
      if (isAlone) return fill(exits);
      const safe = uncontested(arena, roomiest(arena, exits));
      const strongest = best(safe, (exit) => tactic(arena, exit));
      return alongWall(arena, strongest);
    };
  };
}
