// Prints the tables of docs/statistics.md, from more runs than the tests' and on other seeds.
import { expect, test } from "vitest";
import { range } from "@/engine";
import { simulateComparisons, simulateFinals, simulateRankRanges } from "./statistics";

const seeds = (count) => range(count).map((index) => 1001 + index);

test("a comparison keeps its promises, also with draws and with pairs that go together", () => {
  const rows = [
    { winRate: 0.5 },
    { winRate: 0.5, draws: 0.5 },
    { winRate: 0.5, echoes: 1 },
    { winRate: 0.55 },
    { winRate: 0.6 },
    { winRate: 0.6, draws: 0.5 },
    { winRate: 0.6, echoes: 1 },
    { winRate: 0.7 },
    { winRate: 1 },
  ].map((bot, index) => ({ ...bot, ...simulateComparisons(bot, 10_000, 1001 + index) }));
  console.table(rows);
  for (const { coverage } of rows) expect(coverage).toBeGreaterThanOrEqual(0.95);
  for (const { better, worse } of rows.slice(0, 3)) expect(better + worse).toBeLessThan(0.05);
  expect(rows[4].better).toBeGreaterThanOrEqual(0.9);
  expect(rows[4].meanMatches).toBeLessThanOrEqual(250);
  expect(rows[8].meanMatches).toBeLessThanOrEqual(60);
});

test("rank ranges hold 85% to 97% of the true ranks, in small fields and big ones", () => {
  const rows = [30, 200, 3000].flatMap((count) =>
    [0.5, 1, 2].map((deviation) => ({
      count,
      deviation,
      ...simulateRankRanges({ count, deviation }, seeds(3000 / count)),
    })),
  );
  console.table(rows);
  for (const { coverage } of rows) {
    expect(coverage).toBeGreaterThanOrEqual(0.85);
    expect(coverage).toBeLessThanOrEqual(0.97);
  }
});

test.each([0.5, 1])(
  "at deviation %d, a final finds the top three more often than a round-robin",
  (deviation) => {
    const row = simulateFinals({ entrants: 50, deviation, bestOf: 2 }, seeds(200));
    console.table([{ deviation, ...row }]);
    expect(row.final).toBeGreaterThan(row.fixed);
    expect(Math.abs(row.claimedCertainty - row.placesRight)).toBeLessThan(0.07);
  },
);
