// Prints the tables of docs/ratings.md, from more runs than the test's and on other seeds.
import { expect, test } from "vitest";
import { range } from "@/engine";
import { BASELINE, meanTau, OUR_LADDER, simulateDuels } from "./simulation";

const SEEDS = range(20).map((index) => 101 + index);

test("the stronger a bot, the more often it passes the gate", () => {
  const rows = [0.3, 0.4, 0.45, 0.5, 0.55, 0.6, 0.9].map((winRate, index) => ({
    winRate,
    ...simulateDuels(winRate, 10_000, 101 + index),
  }));
  console.table(rows);
  expect(rows).toEqual(rows.toSorted((a, b) => a.passRate - b.passRate));
});

test("60 matches order 200 bots as well as 110 do at OpenSkill's defaults", () => {
  const seeds = [1, 2, 3, 4, 5];
  expect(OUR_LADDER.matches).toBeLessThanOrEqual(60);
  expect(meanTau(OUR_LADDER, seeds)).toBeGreaterThanOrEqual(meanTau(BASELINE, seeds) - 0.01);
});

test("our settings are within 0.01 of the baseline on fresh seeds too", () => {
  const ours = meanTau(OUR_LADDER, SEEDS);
  const baseline = meanTau(BASELINE, SEEDS);
  const baselineCutShort = meanTau({ ...BASELINE, matches: OUR_LADDER.matches }, SEEDS);
  console.table({ ours, baseline, baselineCutShort });
  expect(ours).toBeGreaterThanOrEqual(baseline - 0.01);
  expect(ours).toBeGreaterThan(baselineCutShort);
});
