import type { GameResult } from "./fixture";
import { entry, indices } from "./numbers";

/** An opponent is one of this many bots nearest in `mu`, so no more on either side can matter. */
export const OPPONENT_WINDOW = 8;

/**
 * Picks up to `count` opponents for a bot of mean skill `mu`. An even match tells the most about its
 * bots, and chance keeps one opponent's quirks from deciding a rating.
 */
export function pickOpponents<Bot extends { mu: number }>(
  mu: number,
  candidates: readonly Bot[],
  count: number,
  random: () => number,
): Bot[] {
  const nearest = candidates
    .toSorted((a, b) => Math.abs(a.mu - mu) - Math.abs(b.mu - mu))
    .slice(0, OPPONENT_WINDOW);
  return indices(count).flatMap(() => nearest.splice(Math.floor(random() * nearest.length), 1));
}

/** The size of a bot's nth ranking match, and its own seat there. Both go round in turn. */
export function rankingSeat(sizes: readonly number[], nth: number): { size: number; seat: number } {
  const size = entry(sizes, nth % sizes.length);
  return { size, seat: Math.floor(nth / sizes.length) % size };
}

/**
 * The seats of two rivals in their nth match at a table of this size. They trade seats for the
 * second match on each seed, and from seed to seed move through every two seats of the table.
 */
export function rivalSeats(size: number, nth: number): [number, number] {
  const pair = Math.floor(nth / 2);
  const one = pair % size;
  const other = (one + 1 + (Math.floor(pair / size) % (size - 1))) % size;
  const [low, high] = [Math.min(one, other), Math.max(one, other)];
  return nth % 2 === 0 ? [low, high] : [high, low];
}

/** How a match went for one bot: against the best of the others, so that a win is a win over all. */
export function resultFor(ranks: readonly number[], index: number): GameResult {
  const lead = Math.min(...ranks.toSpliced(index, 1)) - entry(ranks, index);
  if (lead === 0) return "draw";
  return lead > 0 ? "win" : "loss";
}
