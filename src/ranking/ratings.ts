import { ordinal, rate, rating } from "openskill";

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

/** Both bots' skills after a match. Rank 1 is best, and equal ranks are a draw. */
export function rateMatch(
  skills: [Skill, Skill],
  ranks: [number, number],
  { beta, tau }: RatingSettings,
): [Skill, Skill] {
  // OpenSkill would take a missing or broken rank for a draw, and say nothing.
  if (ranks.length !== 2 || !ranks.every((rank) => rank === 1 || rank === 2)) {
    throw new RangeError(`A match needs two ranks, each 1 or 2, not [${ranks.join(", ")}]`);
  }
  // Without `limitSigma`, `tau` could make an expected win lower the winner's shown rating.
  const options = { rank: ranks, beta, tau, limitSigma: true };
  const [[first], [second]] = rate([[skills[0]], [skills[1]]], options);
  return [first, second];
}
