import fc from "fast-check";
import { expect, test } from "vitest";
import { mixedRandom, range, sum } from "@/engine";
import { finalStandings, planFinalRound } from "@/ranking";
import { playFinal } from "./statistics";

const matchesOf = ({ wins, draws, losses }) => wins + draws + losses;
const byLot = (seed) => {
  const random = mixedRandom(seed);
  return () => random.pick(["win", "draw", "loss"]);
};
/** Each entrant is 0.2 stronger than the one before, so the seeding is the wrong way round. */
const byStrength = (seed) => {
  const random = mixedRandom(seed);
  return ({ first, second }) =>
    random.double() < 1 / (1 + Math.exp(0.2 * (second - first))) ? "win" : "loss";
};

test("a final spends its budget in whole pairs, in at most 16 rounds, and everyone plays", () => {
  const sizes = fc.record({
    entrants: fc.integer({ min: 2, max: 20 }),
    prizePlaces: fc.integer({ min: 0, max: 25 }),
    matchesEach: fc.integer({ min: 4, max: 60 }),
  });
  const property = fc.property(sizes, (settings) => {
    const log = playFinal(settings, byLot(1));
    expect(log).toHaveLength(2 * Math.floor((settings.entrants * settings.matchesEach) / 4));
    expect(log.at(-1).round).toBeLessThan(16);
    const slots = log.map(({ round, pairing, game }) => `${round} ${pairing} ${game}`);
    expect(new Set(slots).size).toBe(log.length);
    for (const [index, { result, ...fixture }] of log.entries()) {
      expect(log[index ^ 1]).toMatchObject({ ...fixture, game: fixture.game ^ 1 });
    }
    const standings = finalStandings(settings.entrants, log);
    expect(Math.min(...standings.map(matchesOf))).toBeGreaterThan(0);
    expect(sum(standings.map(matchesOf))).toBe(2 * log.length);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a lone entrant wins without a match", () => {
  expect(planFinalRound({ entrants: 1, prizePlaces: 3, matchesEach: 100 }, [])).toEqual([]);
  expect(finalStandings(1, [])).toMatchObject([{ entrant: 0, rank: 1, certainty: 1 }]);
});

test("the order of the log changes neither the next round nor the standings", () => {
  const settings = { entrants: 20, prizePlaces: 3, matchesEach: 60 };
  const log = playFinal(settings, byStrength(1)).filter(({ round }) => round < 12);
  const shuffled = mixedRandom(1).shuffled(log);
  expect(planFinalRound(settings, shuffled)).toEqual(planFinalRound(settings, log));
  expect(finalStandings(20, shuffled)).toEqual(finalStandings(20, log));
});

test("the extra matches go to those near the prizes, and the rest still get theirs", () => {
  const log = playFinal({ entrants: 30, prizePlaces: 2, matchesEach: 100 }, byStrength(2));
  const played = finalStandings(30, log).map(matchesOf);
  expect(played[1]).toBeGreaterThan(200);
  expect(Math.max(...played.slice(15))).toBeLessThan(70);
  expect(Math.min(...played)).toBeGreaterThanOrEqual(48);
});

test("when every match is drawn, the seeds stand, and no place is claimed to be sure", () => {
  const log = playFinal({ entrants: 5, prizePlaces: 3, matchesEach: 40 }, () => "draw");
  const standings = finalStandings(5, log);
  expect(standings.map(({ entrant }) => entrant)).toEqual(range(5));
  expect(Math.max(...standings.map(({ certainty }) => certainty))).toBeLessThan(0.35);
});

test("when the stronger bot always wins, the final finds the whole order", () => {
  const resultOf = ({ first, second }) => (first > second ? "win" : "loss");
  const log = playFinal({ entrants: 12, prizePlaces: 3, matchesEach: 60 }, resultOf);
  expect(finalStandings(12, log).map(({ entrant }) => entrant)).toEqual(range(12).reverse());
});
