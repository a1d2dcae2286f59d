import { at, type Outcome, ranksAmong } from "@/engine";
import { type RatingSettings, rateMatch, resultFor, shownRating } from "@/ranking";
import type { Standing } from "../database/schema";

/** The part of a standing that rated matches change. */
export type RatedRecord = Pick<Standing, "mu" | "sigma" | "rating" | "wins" | "draws" | "losses">;

const COUNTER = { win: "wins", draw: "draws", loss: "losses" } as const;

/** The records of the bots in these seats after a rated match. */
export function recordsAfter(
  before: RatedRecord[],
  seats: readonly number[],
  outcome: Outcome,
  settings: RatingSettings,
): RatedRecord[] {
  if (outcome.scores.length === 1) return [puzzleRecordAfter(at(before, 0), outcome)];
  const ranks = ranksAmong(seats, outcome);
  const skills = rateMatch(before, ranks, settings);
  return before.map(({ wins, draws, losses }, index) => {
    const { mu, sigma } = at(skills, index);
    const record = { mu, sigma, rating: shownRating({ mu, sigma }), wins, draws, losses };
    record[COUNTER[resultFor(ranks, index)]] += 1;
    return record;
  });
}

/**
 * In a puzzle the rating is the mean score, and `mu` is the total, so that equal totals give equal
 * means in any order of play. A game with a fault is a loss, and any other a win.
 */
function puzzleRecordAfter(
  { mu, wins, losses }: RatedRecord,
  { scores, faults }: Outcome,
): RatedRecord {
  const played = wins + losses;
  const total = (played > 0 ? mu : 0) + at(scores, 0);
  const lost = faults[0] ? 1 : 0;
  return {
    mu: total,
    sigma: 0,
    rating: total / (played + 1),
    wins: wins + 1 - lost,
    draws: 0,
    losses: losses + lost,
  };
}
