import { at } from "@/engine";
import { Flood } from "../flood";
import { type Cell, type Position, positionOf, SIDE } from "../grid";
import { alongWall, best, gapToOpponent, roomiest, uncontested } from "./choices";
import type { Arena, Strategy } from "./play";

const own = new Flood();
const rival = new Flood();

/** What an exit is worth while the cycles can still meet. `rival` has spread from the opponent. */
type Tactic = (arena: Arena, exit: Cell) => number;

/** Goes where it would be the first to reach the most cells. */
export const claimTerritory: Tactic = ({ grid }, exit) => own.race(grid, exit, 1, rival);

/** Takes the shortest way to the opponent. */
export const charge: Tactic = (_arena, exit) => -rival.distanceTo(exit);

const MIDDLE: Position = { row: (SIDE - 1) / 2, column: (SIDE - 1) / 2 };

export const holdMiddle: Tactic = (_arena, exit) => -beeline(exit, MIDDLE);

function beeline(from: Cell, to: Position): number {
  const { row, column } = positionOf(from);
  return Math.hypot(row - to.row, column - to.column);
}

/** Has no preference, which leaves the bot following a wall. */
export const lieLow: Tactic = () => 0;

/** Approaches in its own way, and claims territory once the opponent is within `reach` steps. */
export function pounce(approach: Tactic, reach: number): Tactic {
  return (arena, exit) =>
    (gapToOpponent(arena, arena.own) > reach ? approach : claimTerritory)(arena, exit);
}

/** Follows a tactic until the cycles are cut off from each other, and then only fills its room. */
export function fighter(tactic: Tactic, filler: Strategy): Strategy {
  return untilCutOff((arena) => (exits) => choose(arena, exits, tactic), filler);
}

/** Heads for where the opponent was two moves ago, as if there were no walls. */
export const tailgater: Strategy = (arena) => {
  const seen: Cell[] = [];
  return (exits) => {
    seen.push(arena.opponent);
    const tail = positionOf(at(seen.slice(-3), 0));
    return choose(arena, exits, (_arena, exit) => -beeline(exit, tail));
  };
};

function choose(arena: Arena, exits: Cell[], tactic: Tactic): Cell {
  const safe = uncontested(arena, roomiest(arena, exits));
  const strongest = best(safe, (exit) => tactic(arena, exit));
  return alongWall(arena, strongest);
}

/** Plays one strategy while the cycles can still meet, and another from then on. */
export function untilCutOff(together: Strategy, alone: Strategy): Strategy {
  return (arena) => {
    const fight = together(arena);
    const fill = alone(arena);
    let isAlone = false;
    return (exits) => {
      if (!isAlone && exits.length > 1) {
        rival.spread(arena.grid, arena.opponent);
        isAlone = !exits.some((exit) => rival.reaches(exit));
      }
      return isAlone ? fill(exits) : fight(exits);
    };
  };
}
