import fc from "fast-check";
import { expect, test } from "vitest";
import { judgeComparison } from "./comparison";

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
