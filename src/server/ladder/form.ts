import { at } from "@/engine";
import { type RatingSettings, rateMatch, shownRating } from "@/ranking";
import type { Standing } from "../database/schema";
import { resultFor } from "../matches/records";

/** The part of a standing that rated matches change. */
export type Form = Pick<Standing, "mu" | "sigma" | "rating" | "wins" | "draws" | "losses">;

const TALLY = { win: "wins", draw: "draws", loss: "losses" } as const;

/** Both bots' forms after a rated match, by seat. */
export function formsAfter(before: Form[], ranks: number[], settings: RatingSettings): Form[] {
  const skills = rateMatch([at(before, 0), at(before, 1)], [at(ranks, 0), at(ranks, 1)], settings);
  return before.map(({ wins, draws, losses }, seat) => {
    const { mu, sigma } = at(skills, seat);
    const form = { mu, sigma, rating: shownRating({ mu, sigma }), wins, draws, losses };
    form[TALLY[resultFor(ranks, seat)]] += 1;
    return form;
  });
}
