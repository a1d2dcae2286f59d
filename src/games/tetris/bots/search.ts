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

/** Looking ahead seldom saves a placement that costs this much more than the cheapest. */
const CLOSE_CALL = 4;
/** This bounds the work on a piece, at 4 placements times the 162 that may follow each. */
const MOST_CANDIDATES = 4;
/** More than any landing costs, and finite, so that one fatal piece is better than two. */
const TOP_OUT_COST = 1e6;

interface Choice {
  placement: Piece;
  stack: Stack;
  cost: number;
}

/** The first of the cheapest ways to drop a piece. One that tops out is the last resort. */
export function cheapest(stack: Stack, piece: Piece, cost: Cost): Piece {
  const best = minBy(PLACEMENTS.get(piece.letter) ?? [], (placement) => {
    const landing = drop(stack, placement);
    return landing ? cost(landing, placement) : Number.POSITIVE_INFINITY;
  });
  return best ?? piece;
}

/** Settles a close call between the cheapest placements by what the next piece would then cost. */
export function cheapestWithNext(stack: Stack, piece: Piece, cost: Cost): Piece {
  const ranked = choices(stack, piece.letter, cost).sort((a, b) => a.cost - b.cost);
  const [first] = ranked;
  if (!first) return piece;
  const close = ranked.slice(0, MOST_CANDIDATES).filter((it) => it.cost <= first.cost + CLOSE_CALL);
  if (close.length === 1) return first.placement;
  return (minBy(close, (it) => it.cost + costOfNext(it.stack, cost)) ?? first).placement;
}

/** The average over the seven pieces, which are equally likely, of the cheapest way to drop each. */
function costOfNext(stack: Stack, cost: Cost): number {
  const lowestCosts = LETTERS.map(
    (letter) => minBy(choices(stack, letter, cost), (it) => it.cost)?.cost ?? TOP_OUT_COST,
  );
  return sum(lowestCosts) / LETTERS.length;
}

/** Every way to drop a piece that does not top out. */
function choices(stack: Stack, letter: Letter, cost: Cost): Choice[] {
  const found: Choice[] = [];
  for (const placement of PLACEMENTS.get(letter) ?? []) {
    const landing = drop(stack, placement);
    if (landing) found.push({ placement, stack: landing.stack, cost: cost(landing, placement) });
  }
  return found;
}

function placementsOf(letter: Letter): Piece[] {
  return range(DISTINCT_TURNS[letter]).flatMap((turns) =>
    range(lastColumn({ letter, turns }) + 1).map((column) => ({ letter, turns, column })),
  );
}
