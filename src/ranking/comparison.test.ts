import fc from "fast-check";
import { expect, test } from "vitest";
import { Judge, judgeComparison } from "./comparison";

const RESULTS = { W: "win", D: "draw", L: "loss", ".": null };
const judge = (letters, maxMatches = 1000) =>
  judgeComparison(
    [...letters].map((letter) => RESULTS[letter]),
    maxMatches,
  );

test.each([
  ["a clean sweep is settled in 18 matches", "W".repeat(60), "better", 18],
  ["so is a sweep by the old bot", "L".repeat(60), "worse", 18],
  ["draws slow a verdict, but do not stop it", "WD".repeat(60), "better", 30],
  ["bots that split every pair are soon called alike", "WL".repeat(99), "unclear", 60],
  ["so are bots that always draw", "DD".repeat(99), "unclear", 60],
  ["one uneven pair shows that the bots differ", `WW${"WL".repeat(99)}`, "open", 200],
  ["results behind an unfinished pair wait", `WWW.${"W".repeat(60)}`, "open", 2],
  ["results after the verdict change nothing", "W".repeat(18) + "L".repeat(99), "better", 18],
])("%s", (_rule, letters, verdict, matches) => {
  expect(judge(letters)).toMatchObject({ verdict, matches });
});

test("the limit is never passed, even if it is odd", () => {
  expect(judge("WWLLWDLL", 7)).toMatchObject({
    verdict: "unclear",
    matches: 6,
    wins: 3,
    draws: 1,
    losses: 2,
    winRate: 3.5 / 6,
  });
});

test("with no results, any win rate is possible", () => {
  expect(judge("")).toMatchObject({ verdict: "open", winRate: 0.5, interval: [0, 1] });
});

test("the interval holds the win rate, and leaves out a half just when there is a verdict", () => {
  const letters = fc.array(fc.constantFrom(..."WWWDL"), { maxLength: 200, size: "max" });
  const property = fc.property(letters, (results) => {
    const { verdict, winRate, interval } = judge(results);
    expect(interval[0]).toBeLessThanOrEqual(winRate);
    expect(interval[1]).toBeGreaterThanOrEqual(winRate);
    expect(interval[0] >= 0.5).toBe(verdict === "better");
  });
  fc.assert(property, { seed: 1 });
});

const judgeWithin = (bounds, pair, maxMatches = 100_000) => {
  const own = new Judge(maxMatches, bounds);
  while (own.verdict === "open") own.add(...[...pair].map((letter) => RESULTS[letter]));
  return [own.boundsTest().accepted, own.verdict];
};

test.each([
  ["a sweep passes", 0, 5, "WW", "elo1", "better"],
  ["a rout fails", 0, 5, "LL", "elo0", "worse"],
  ["an equal bot fails a test for a gain, and is not called worse", 0, 5, "WL", "elo0", "unclear"],
  ["it passes a test for no loss, and is not called better", -5, 0, "WL", "elo1", "unclear"],
  ["a gain below the bounds is not called better", 300, 400, "WD", "elo0", "unclear"],
])("between bounds, %s", (_rule, elo0, elo1, pair, accepted, verdict) => {
  expect(judgeWithin({ elo0, elo1 }, pair)).toEqual([accepted, verdict]);
});

test("the limit ends a test between bounds with neither chosen", () => {
  expect(judgeWithin({ elo0: -5, elo1: 5 }, "WL", 200)).toEqual([null, "unclear"]);
});

test("only a comparison that may be long can find an edge of half a percent", () => {
  const verdictWithin = (maxMatches, matches) => {
    const own = new Judge(maxMatches);
    for (let pair = 0; pair < matches / 2; pair++) {
      const result = pair % 200 < 101 ? "win" : "loss";
      own.add(result, result);
    }
    return own.comparison().interval[0] > 0.5;
  };
  expect(verdictWithin(10_000, 400_000)).toBe(false);
  expect(verdictWithin(400_000, 400_000)).toBe(true);
});
