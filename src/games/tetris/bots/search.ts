import { minBy, range, sum } from "@/engine";
import { LETTERS, type Letter, type Piece } from "../pieces";
import { drop, type Landing, type Stack } from "../stack";
import { lastColumn } from "../steering";

/** How bad it is for a piece to land so. */
export type Cost = (landing: Landing, piece: Piece) => number;

/** Further turns only repeat these shapes. */
const DISTINCT_TURNS: Readonly<Record<Letter, number>> = {
  I: 2,
  O: 1,
  T: 4,
  S: 2,
  Z: 2,
  J: 4,
  L: 4,
};

const PLACEMENTS = new Map(LETTERS.map((letter) => [letter, placementsOf(letter)]));

/** The first of the cheapest ways to drop a piece. One that tops out is the last resort. */
export function cheapest(stack: Stack, piece: Piece, cost: Cost): Piece {
  const best = minBy(PLACEMENTS.get(piece.letter) ?? [], (placement) => {
    const landing = drop(stack, placement);
    return landing ? cost(landing, placement) : Number.POSITIVE_INFINITY;
  });
  return best ?? piece;
}

/** Of the two cheapest ways to drop a piece, the one after which the next piece costs least. */
export function lookingAhead(stack: Stack, piece: Piece, cost: Cost): Piece {
  const best = minBy(choices(stack, piece.letter, cost).slice(0, 2), ({ landing }) =>
    sum(LETTERS.map((next) => choices(landing.stack, next, cost)[0]?.cost ?? 1e6)),
  );
  return best?.placement ?? piece;
}

function choices(stack: Stack, letter: Letter, cost: Cost) {
  return (PLACEMENTS.get(letter) ?? [])
    .flatMap((placement) => {
      const landing = drop(stack, placement);
      return landing ? { placement, landing, cost: cost(landing, placement) } : [];
    })
    .sort((a, b) => a.cost - b.cost);
}

function placementsOf(letter: Letter): Piece[] {
  return range(DISTINCT_TURNS[letter]).flatMap((turns) =>
    range(lastColumn({ letter, turns }) + 1).map((column) => ({ letter, turns, column })),
  );
}
