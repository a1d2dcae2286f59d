import { ordinal, rate, rating } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import { entry } from "./numbers";

/** What is known of a bot's strength: the best guess, and how unsure it is. */
interface Skill {
  mu: number;
  sigma: number;
}

export interface RatingSettings {
  /** How much luck one match holds, in units of `mu`. */
  beta: number;
  /** The doubt added before each match, which keeps an old rating from freezing. */
  tau: number;
}

/** OpenSkill's own defaults suit people, whose form changes. A bot's never does. */
export const DEFAULT_RATING_SETTINGS: RatingSettings = { beta: 1, tau: 0.02 };
export const DEFAULT_RANKING_MATCHES = 60;
export const NEW_SKILL: Skill = rating();

/** `mu` less three `sigma`: a strength that the bot almost surely has. */
export function shownRating(skill: Skill): number {
  return ordinal(skill);
}

/** Every bot's skill after a match. Rank 1 is best, and equal ranks are a draw. */
export function rateMatch(
  skills: Skill[],
  ranks: number[],
  { beta, tau }: RatingSettings,
): Skill[] {
  const { length } = skills;
  const isRank = (rank: number): boolean => Number.isInteger(rank) && rank >= 1 && rank <= length;
  // OpenSkill would take a missing or broken rank for a draw, and say nothing.
  if (length < 2 || ranks.length !== length || !ranks.every(isRank)) {
    throw new RangeError(
      `A match of ${length} needs a rank from 1 to ${length} for each, not [${ranks.join(", ")}]`,
    );
  }
  // Among three or more, the default model can move tied bots the wrong way. This one rates pairs.
  const model = length > 2 ? bradleyTerryFull : undefined;
  // Without `limitSigma`, `tau` could make an expected win lower the winner's shown rating.
  const options = { rank: ranks, beta, tau, limitSigma: true, model };
  return rate(
    skills.map((skill) => [skill]),
    options,
  ).map((team) => entry(team, 0));
}
