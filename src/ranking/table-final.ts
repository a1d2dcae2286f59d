// The final of a game that seats more than two. Each match counts as its pairs.
import type { Fixture } from "./fixture";
import { entry, indices, normalDraws } from "./numbers";

/**
 * The nth of `first`, `second` and `others` sits in seat `(n + game) % size`, and the games of a
 * pairing share a seed. Where the entrants are too few, house bots take the seats that are left.
 */
export interface TableFixture extends Fixture {
  table: { size: number; others: number[] };
}

interface TableFinal {
  entrants: number;
  /** At least. */
  matchesEach: number;
  tableSizes: readonly number[];
}

/** Every round deals the entrants out anew, and each plays one seed from every seat of a table. */
export function tableRounds({ entrants, matchesEach, tableSizes }: TableFinal): TableFixture[][] {
  const draw = normalDraws();
  const rounds: TableFixture[][] = [];
  for (let played = 0; entrants > 1 && played < matchesEach; ) {
    const size = entry(tableSizes, rounds.length % tableSizes.length);
    const lots = indices(entrants).map(draw);
    const order = indices(entrants).sort((a, b) => entry(lots, a) - entry(lots, b));
    rounds.push(dealRound(rounds.length, size, order));
    played += size;
  }
  return rounds;
}

/** A last table that would be short is made up with entrants from the first. */
function dealRound(round: number, size: number, order: number[]): TableFixture[] {
  const count = Math.min(size, order.length);
  return indices(Math.ceil(order.length / count)).flatMap((pairing) => {
    const seated = indices(count).map((n) => entry(order, (pairing * count + n) % order.length));
    const [first, second] = [entry(seated, 0), entry(seated, 1)];
    const table = { size, others: seated.slice(2) };
    return indices(size).map((game) => ({ round, pairing, game, first, second, table }));
  });
}
