import { at } from "@/engine";
import { CELLS, type Cell, neighboursOf } from "../grid";
import type { Position } from "../position";
import { isUnowned } from "../tiles";
import { ME, OPPONENT } from "./play";

/** For each cell, the fewest moves in which a player could own it. Zero where it never could. */
function movesToReach({ tiles, players }: Position, seat: number): Uint16Array {
  const moves = new Uint16Array(tiles.length);
  let reached: Cell[] = [];
  // A whole patch of one colour falls to a single move.
  const reachPatch = (cell: Cell, count: number): void => {
    moves[cell] = count;
    reached.push(cell);
    for (const other of neighboursOf(cell)) {
      if (moves[other] === 0 && tiles[other] === tiles[cell]) reachPatch(other, count);
    }
  };
  const reachAll = (cells: readonly Cell[], count: number): void => {
    for (const cell of cells) {
      if (moves[cell] === 0 && isUnowned(tiles[cell])) reachPatch(cell, count);
    }
  };

  reachAll(at(players, seat).shore, 1);
  for (let count = 2; reached.length > 0; count++) {
    const edge = reached;
    reached = [];
    for (const cell of edge) reachAll(neighboursOf(cell), count);
  }
  return moves;
}

/** The unowned cells that we would reach first, less those that the opponent would. */
export function raceLead(position: Position): number {
  const mine = movesToReach(position, ME);
  const theirs = movesToReach(position, OPPONENT);
  let lead = 0;
  for (const cell of CELLS) {
    const myMoves = mine[cell] || Number.MAX_SAFE_INTEGER;
    const theirMoves = theirs[cell] || Number.MAX_SAFE_INTEGER;
    lead += Math.sign(theirMoves - myMoves);
  }
  return lead;
}
