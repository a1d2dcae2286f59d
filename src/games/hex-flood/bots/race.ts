import { at } from "@/engine";
import { type Cell, neighboursOf } from "../grid";
import type { Position } from "../position";
import { isUnowned } from "../tiles";
import { ME, OPPONENT } from "./play";

const NEVER = 0xffff;

/** The unowned cells that we would reach first, less those that the opponent would. */
export function raceLead(position: Position): number {
  const mine = movesToReach(position, ME);
  const theirs = movesToReach(position, OPPONENT);
  let lead = 0;
  for (let cell = 0; cell < mine.length; cell++) {
    lead += Math.sign((theirs[cell] ?? NEVER) - (mine[cell] ?? NEVER));
  }
  return lead;
}

/** For each cell, the fewest moves in which a player could own it. */
export function movesToReach({ tiles, players }: Position, seat: number): Uint16Array {
  const moves = new Uint16Array(tiles.length).fill(NEVER);
  let edge = [...at(players, seat).shore];
  for (let count = 1; edge.length > 0; count++) edge = advance(tiles, moves, edge, count);
  return moves;
}

/** Marks all that one more move could take from the edge, and gives the edge beyond that. */
function advance(tiles: Uint8Array, moves: Uint16Array, edge: Cell[], count: number): Cell[] {
  const beyond: Cell[] = [];
  for (let cell = edge.pop(); cell !== undefined; cell = edge.pop()) {
    if (moves[cell] !== NEVER) continue;
    moves[cell] = count;
    for (const other of neighboursOf(cell)) {
      if (moves[other] !== NEVER || !isUnowned(tiles[other])) continue;
      // A whole patch of one colour falls to a single move.
      (tiles[other] === tiles[cell] ? edge : beyond).push(other);
    }
  }
  return beyond;
}
