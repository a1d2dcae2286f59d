import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_RATING_SETTINGS, NEW_SKILL, rateMatch, shownRating } from "./ratings";

const rate = (first, second, ranks) => rateMatch([first, second], ranks, DEFAULT_RATING_SETTINGS);
const skills = fc.record({
  mu: fc.double({ min: 0, max: 50, noNaN: true }),
  sigma: fc.double({ min: 0.1, max: NEW_SKILL.sigma, noNaN: true }),
});

test("the shown rating is mu less three sigma, and starts at zero", () => {
  expect(shownRating({ mu: 30, sigma: 2 })).toBe(24);
  expect(shownRating(NEW_SKILL)).toBeCloseTo(0);
});

test("a first win moves both bots as the Plackett-Luce formula says", () => {
  const variance = (25 / 3) ** 2 + 0.02 ** 2;
  const step = variance / Math.sqrt(2 * variance + 2) / 2;
  const [winner, loser] = rate(NEW_SKILL, NEW_SKILL, [1, 2]);
  expect(winner.mu).toBeCloseTo(25 + step, 10);
  expect(loser.mu).toBeCloseTo(25 - step, 10);
});

test("a draw leaves equals equal, and draws unequals together", () => {
  const [first, second] = rate(NEW_SKILL, NEW_SKILL, [1, 1]);
  expect(first).toEqual(second);
  const [strong, weak] = rate({ mu: 30, sigma: 2 }, { mu: 20, sigma: 2 }, [1, 1]);
  expect(strong.mu).toBeLessThan(30);
  expect(weak.mu).toBeGreaterThan(20);
});

test("the seat makes no difference, in a win or a draw", () => {
  const property = fc.property(skills, skills, fc.constantFrom(1, 2), (a, b, rank) => {
    const [asFirst] = rate(a, b, [1, rank]);
    const [, asSecond] = rate(b, a, [rank, 1]);
    expect(asSecond.mu).toBeCloseTo(asFirst.mu, 10);
    expect(asSecond.sigma).toBeCloseTo(asFirst.sigma, 10);
  });
  fc.assert(property, { seed: 1 });
});

test("a win never lowers the shown rating", () => {
  const property = fc.property(skills, skills, (winner, loser) => {
    expect(shownRating(rate(winner, loser, [1, 2])[0])).toBeGreaterThanOrEqual(shownRating(winner));
  });
  fc.assert(property, { seed: 1 });
});

test.each([[[1]], [[Number.NaN, 1]], [[0, 1]], [[1, 2, 3]]])(
  "the ranks %j are refused, not taken for a draw",
  (ranks) => {
    expect(() => rate(NEW_SKILL, NEW_SKILL, ranks)).toThrow("needs a rank from 1 to 2 for each");
  },
);
