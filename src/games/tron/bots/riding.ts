import { type Cell, DOWN, exitsOf, FREE, type Grid, RIGHT, TRAIL } from "../grid";
import { alongWall, best, uncontested } from "./choices";
import type { Strategy } from "./play";
import { territoryLead } from "./territory";

/**
 * After how many moves of a ride the territory is counted. The far count sees a fence coming. The
 * near one stops the bot from giving up ground today for a plan that it would drop tomorrow.
 */
const CHECKPOINTS = [1, 10];
/** How far a blocked rider looks to each side before it turns. */
const GLANCE = 12;

/** A cycle in a line of the search. Its heading is one of `STEPS`. */
interface Rider {
  cell: Cell;
  heading: number;
}

/**
 * A minimax search whose moves are rides: a cycle holds one heading for many turns. On so large a
 * board, a search of single steps could not afford to see that far.
 */
export const lookAhead: Strategy = (arena) => {
  // Last turn's best headings are tried first, since they tend to prune the most.
  let heading = 0;
  let reply = 0;
  const scratch = arena.grid.slice();

  /** What an exit is worth against the best reply. It gives up once that is under `floor`. */
  function worstCase(exit: Cell, floor: number): number {
    const { grid, own, opponent } = arena;
    let worst = Number.POSITIVE_INFINITY;
    for (const answer of aheadFirst(exitsOf(grid, opponent), opponent + reply)) {
      scratch.set(grid);
      const lead = leadOverRide(
        scratch,
        { cell: own, heading: exit - own },
        { cell: opponent, heading: answer - opponent },
      );
      if (lead < worst) [worst, reply] = [lead, answer - opponent];
      if (worst < floor) break;
    }
    return worst;
  }

  return (exits) => {
    let floor = Number.NEGATIVE_INFINITY;
    const strongest = best(aheadFirst(uncontested(arena, exits), arena.own + heading), (exit) => {
      const worth = worstCase(exit, floor);
      floor = Math.max(floor, worth);
      return worth;
    });
    const choice = alongWall(arena, strongest);
    heading = choice - arena.own;
    return choice;
  };
};

function aheadFirst(exits: Cell[], ahead: Cell): Cell[] {
  return exits.toSorted((first, second) => Number(second === ahead) - Number(first === ahead));
}

/** Plays both rides out on the grid, and adds up the first rider's lead at the checkpoints. */
function leadOverRide(grid: Grid, own: Rider, opponent: Rider): number {
  let total = 0;
  let moves = 0;
  for (const checkpoint of CHECKPOINTS) {
    while (moves < checkpoint && moveBoth(grid, own, opponent)) moves++;
    total += territoryLead(grid, own.cell, opponent.cell);
  }
  return total;
}

/** Moves both riders one step, unless that would crash either. */
function moveBoth(grid: Grid, own: Rider, opponent: Rider): boolean {
  const ownNext = nextCell(grid, own);
  const opponentNext = nextCell(grid, opponent);
  if (ownNext === undefined || opponentNext === undefined || ownNext === opponentNext) return false;
  own.cell = ownNext;
  opponent.cell = opponentNext;
  grid[ownNext] = TRAIL;
  grid[opponentNext] = TRAIL + 1;
  return true;
}

/** Straight on, or else along the obstacle to the more open side, or else back. */
function nextCell(grid: Grid, { cell, heading }: Rider): Cell | undefined {
  if (grid[cell + heading] === FREE) return cell + heading;
  const across = Math.abs(heading) === RIGHT ? DOWN : RIGHT;
  const side = clearRun(grid, cell, across) >= clearRun(grid, cell, -across) ? across : -across;
  return [cell + side, cell - heading].find((next) => grid[next] === FREE);
}

function clearRun(grid: Grid, from: Cell, step: number): number {
  let length = 0;
  while (length < GLANCE && grid[from + (length + 1) * step] === FREE) length++;
  return length;
}
