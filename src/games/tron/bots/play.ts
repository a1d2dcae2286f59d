import { at, type Random, randomFromText, range } from "@/engine";
import {
  type Cell,
  cellAt,
  exitsOf,
  formatCell,
  type Grid,
  gridWithWalls,
  RIGHT,
  TRAIL,
} from "../grid";

/** All that a bot knows. It is kept up to date in place. */
export interface Arena {
  readonly grid: Grid;
  readonly random: Random;
  own: Cell;
  opponent: Cell;
}

/** Picks one of the free cells next to the bot. There is always at least one. */
export type Steering = (exits: Cell[]) => Cell;

/** Starts a match, and gives the function that plays its turns. */
export type Strategy = (arena: Arena) => Steering;

type NextLine = () => string;

/** Gives a function that reads one turn from `nextLine` and returns the answer. */
export function answerer(strategy: Strategy): (nextLine: NextLine) => string {
  let match: { arena: Arena; steer: Steering } | undefined;
  return (nextLine) => {
    if (match) {
      match.arena.opponent = parseCell(nextLine());
    } else {
      const arena = readStart(nextLine);
      match = { arena, steer: strategy(arena) };
    }
    return formatCell(advance(match.arena, match.steer));
  };
}

/** Plays a match on stdin and stdout, until the runner ends the process. */
export function play(strategy: Strategy): never {
  const answer = answerer(strategy);
  for (;;) console.log(answer(readline));
}

function advance(arena: Arena, steer: Steering): Cell {
  arena.grid[arena.own] = TRAIL;
  arena.grid[arena.opponent] = TRAIL + 1;
  const exits = exitsOf(arena.grid, arena.own);
  // A bot that is boxed in still names a cell, since a crash is not a fault and silence is.
  arena.own = exits.length > 0 ? steer(exits) : arena.own + RIGHT;
  return arena.own;
}

function readStart(nextLine: NextLine): Arena {
  const own = nextLine();
  const opponent = nextLine();
  const walls = range(Number.parseInt(nextLine(), 10)).map(() => nextLine());
  return {
    grid: gridWithWalls(walls.map(parseCell)),
    random: randomFromText([own, opponent, ...walls].join("\n")),
    own: parseCell(own),
    opponent: parseCell(opponent),
  };
}

function parseCell(line: string): Cell {
  const numbers = line.split(" ").map(Number);
  return cellAt(at(numbers, 0), at(numbers, 1));
}
