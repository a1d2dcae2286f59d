import { at } from "@/engine";
import { type RatingSettings, rateMatch, shownRating } from "@/ranking";
import type { Standing } from "../database/schema";
import { resultFor } from "../matches/records";

/** The part of a standing that rated matches change. */
export type RatedRecord = Pick<Standing, "mu" | "sigma" | "rating" | "wins" | "draws" | "losses">;

const COUNTER = { win: "wins", draw: "draws", loss: "losses" } as const;

/** Both bots' records after a rated match, by seat. */
export function recordsAfter(
  before: RatedRecord[],
  ranks: number[],
  settings: RatingSettings,
): RatedRecord[] {
  const skills = rateMatch([at(before, 0), at(before, 1)], [at(ranks, 0), at(ranks, 1)], settings);
  return before.map(({ wins, draws, losses }, seat) => {
    const { mu, sigma } = at(skills, seat);
    const record = { mu, sigma, rating: shownRating({ mu, sigma }), wins, draws, losses };
    record[COUNTER[resultFor(ranks, seat)]] += 1;
    return record;
  });
}
