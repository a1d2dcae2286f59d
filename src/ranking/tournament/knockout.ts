import { entry, indices } from "../numbers";
import type { Meeting, Pairing } from "./series";

/** How many rounds it takes to halve a field down to one. */
export function halvings(entrants: number): number {
  return entrants < 2 ? 0 : Math.ceil(Math.log2(entrants));
}

/** Pairings 2k and 2k + 1 of a round send their winners to pairing k of the next. */
export function pairKnockout(entrants: number, earlier: readonly Pairing[][]): Meeting[] {
  const line = earlier.at(-1)?.map(({ first, winner }) => winner ?? first) ?? bracket(entrants);
  return indices(line.length / 2).map((pairing) => {
    const both = [entry(line, 2 * pairing), entry(line, 2 * pairing + 1)];
    const second = Math.max(...both);
    return { first: Math.min(...both), second: second < entrants ? second : null };
  });
}

/**
 * The seeds from the top of the bracket down, so placed that the best meet as late as they can.
 * Numbers past the last entrant fill it to a power of two, and so the best seeds get the byes.
 */
function bracket(entrants: number): number[] {
  let line = [0];
  while (line.length < entrants) {
    const last = 2 * line.length - 1;
    line = line.flatMap((seed) => [seed, last - seed]);
  }
  return line;
}
