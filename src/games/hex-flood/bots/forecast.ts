import { at } from "@/engine";
import type { Position } from "../position";
import { COLOURS, type Colour } from "../tiles";
import { type Patch, patchesOf } from "./patches";
import { ME, OPPONENT } from "./play";
import { movesToReach } from "./race";

/** What an owned cell is worth. One that a player would only reach first is worth about 1. */
const OWNED = 1.5;
/** Added for a cell that is one move away, and less for one further off, as it is less sure. */
const NEARNESS = 0.4;

interface Runner {
  colour: Colour;
  /** By patch: the fewest moves to own it, or 0 once owned. Too high where the rival is nearer. */
  moves: number[];
  /** The patches that are one move away, and perhaps some that the rival has taken since. */
  shore: Patch[];
}

/**
 * The race for every patch, as the player to move sees it. A move changes only a small part of the
 * race, and working out that part alone is what makes a deep search affordable.
 */
export interface Forecast {
  mover: Runner;
  rival: Runner;
  cellLead: number;
  /** How much the mover's prospects have gained on the rival's since the first forecast. */
  worth: number;
}

export function forecastOf(position: Position): Forecast {
  const patches = patchesOf(position.tiles);
  const runnerOf = (seat: number): Runner => {
    const byCell = movesToReach(position, seat);
    const moves = patches.map(({ cells }) => at(byCell, at(cells, 0)));
    const shore = patches.filter(({ index }) => moves[index] === 1);
    return { colour: at(position.players, seat).colour, moves, shore };
  };
  const cellLead = at(position.players, ME).cellCount - at(position.players, OPPONENT).cellCount;
  return { mover: runnerOf(ME), rival: runnerOf(OPPONENT), cellLead, worth: 0 };
}

export function coloursToTake({ mover, rival }: Forecast): Colour[] {
  let touched = 0;
  for (const { index, colour } of mover.shore) {
    if (rival.moves[index] !== 0) touched |= 1 << colour;
  }
  return COLOURS.filter((colour) => colour !== rival.colour && touched & (1 << colour));
}

/** The forecast once the mover has taken a colour, as the other player sees it. */
export function afterTaking({ mover, rival, cellLead, worth }: Forecast, colour: Colour): Forecast {
  const moved: Runner = { colour, moves: mover.moves.slice(), shore: [] };
  const taken: Patch[] = [];
  let gain = 0;
  let progress = 0;
  for (const patch of mover.shore) {
    if (rival.moves[patch.index] === 0) continue;
    if (patch.colour === colour) {
      taken.push(patch);
      gain += patch.cells.length;
      progress += bringNearer(patch, 0, moved, rival);
    } else moved.shore.push(patch);
  }
  progress += spreadFrom(taken, moved, rival);
  return { mover: rival, rival: moved, cellLead: -(cellLead + gain), worth: -(worth + progress) };
}

/** Shortens the ways that lead on from the patches just taken, and gives what that is worth. */
function spreadFrom(queue: Patch[], runner: Runner, rival: Runner): number {
  let progress = 0;
  for (const { index, neighbours } of queue) {
    const moves = movesTo(runner, index) + 1;
    for (const patch of neighbours) {
      // Where the rival is nearer, they are also nearer to all that lies beyond.
      if (moves >= movesTo(runner, patch.index) || moves > movesTo(rival, patch.index)) continue;
      progress += bringNearer(patch, moves, runner, rival);
      queue.push(patch);
    }
  }
  return progress;
}

/** Records a shorter way to a patch, and gives what that is worth. */
function bringNearer(patch: Patch, moves: number, runner: Runner, rival: Runner): number {
  const theirs = movesTo(rival, patch.index);
  const before = cellWorth(movesTo(runner, patch.index), theirs);
  runner.moves[patch.index] = moves;
  if (moves === 1) runner.shore.push(patch);
  return patch.cells.length * (cellWorth(moves, theirs) - before);
}

function cellWorth(mine: number, theirs: number): number {
  if (mine === 0) return OWNED;
  return Math.sign(theirs - mine) * (1 + NEARNESS / Math.min(mine, theirs));
}

/** Not `at`, which sees lists of every kind and so is too slow for the search's inner loop. */
function movesTo({ moves }: Runner, index: number): number {
  return moves[index] ?? 0;
}
