import { mixedRandom, range, sum } from "@/engine";
import {
  DEFAULT_RANKING_MATCHES,
  DEFAULT_RATING_SETTINGS,
  judgeDuel,
  NEW_SKILL,
  pickOpponents,
  rateMatch,
  shownRating,
} from "@/ranking";

const BOTS = 200;
/** On the logit scale: a bot that is 1 stronger than another wins 73% of their matches. */
const STRENGTH_DEVIATION = 2;

export const OUR_LADDER = { matches: DEFAULT_RANKING_MATCHES, settings: DEFAULT_RATING_SETTINGS };
export const BASELINE = { matches: 110, settings: { beta: 25 / 6, tau: 25 / 300 } };

export const mean = (numbers) => sum(numbers) / numbers.length;

export function simulateDuels(winRate, count, seed) {
  const random = mixedRandom(seed);
  return simulateDuelsOf(count, () => (random.double() < winRate ? "win" : "loss"));
}

/** Duels in which matches are scheduled only as `judgeDuel` asks. `play` is told which match it is. */
export function simulateDuelsOf(count, play) {
  const duels = range(count).map(() => {
    const results = [];
    for (;;) {
      const { verdict, pairsToSchedule } = judgeDuel(results);
      if (verdict !== "open") return { passed: verdict === "passed", matches: results.length };
      results.push(...range(2 * pairsToSchedule).map((index) => play(results.length + index)));
    }
  });
  return {
    passRate: mean(duels.map(({ passed }) => Number(passed))),
    meanMatches: mean(duels.map(({ matches }) => matches)),
  };
}

/** How well the shown ratings order the bots, as Kendall's τ, averaged over the seeds. */
export function meanTau(ladder, seeds) {
  return mean(seeds.map((seed) => kendallTau(simulateLadder(ladder, seed).bots)));
}

/** Each bot arrives, and plays its matches one by one against those who came before it. */
export function simulateLadder(ladder, seed, deviation = STRENGTH_DEVIATION, count = BOTS) {
  const { matches, settings } = ladder;
  const random = mixedRandom(seed);
  // Strengths are drawn first, so that one seed gives every ladder the same bots.
  const strengths = range(count).map(() => deviation * normal(random));
  const bots = [];
  const records = [];
  for (const [index, strength] of strengths.entries()) {
    const bot = { index, strength, ...NEW_SKILL };
    for (let played = 0; played < matches; played++) {
      const [opponent] = pickOpponents(bot.mu, bots, 1, () => random.double());
      if (!opponent) break;
      const hasWon = random.double() < 1 / (1 + Math.exp(opponent.strength - strength));
      const [own, theirs] = rateMatch([bot, opponent], hasWon ? [1, 2] : [2, 1], settings);
      Object.assign(bot, own);
      Object.assign(opponent, theirs);
      const wins = Number(hasWon);
      records.push({ first: index, second: opponent.index, wins, draws: 0, losses: 1 - wins });
    }
    bots.push(bot);
    // Not needed for the result: `pickOpponents` is just quicker on a list that is nearly sorted.
    bots.sort((a, b) => a.mu - b.mu);
  }
  return { bots, records };
}

export function normal(random) {
  return Math.sqrt(-2 * Math.log(1 - random.double())) * Math.cos(2 * Math.PI * random.double());
}

function kendallTau(bots) {
  const agreement = (a, b) =>
    Math.sign((a.strength - b.strength) * (shownRating(a) - shownRating(b)));
  return mean(bots.flatMap((a, index) => bots.slice(0, index).map((b) => agreement(a, b))));
}
