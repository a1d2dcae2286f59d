// Prints a table of docs/statistics.md, on seeds that no test or tuning used.
import { expect, test } from "vitest";
import { winRateAt } from "@/ranking";
import { simulateBounds, simulateComparisons } from "./statistics";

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

test("a test between bounds makes each mistake about 5% of the time, or less", () => {
  const rows = [
    { elo: 0 },
    { elo: 0, draws: 0.5 },
    { elo: 0, echoes: 1 },
    { elo: 20 },
    { elo: 20, draws: 0.5 },
    { elo: 20, echoes: 1 },
    { elo: 100 },
  ].map((bot, index) => ({
    ...bot,
    ...simulateBounds(
      { ...bot, winRate: winRateAt(bot.elo) },
      { elo0: 0, elo1: 20 },
      1000,
      2001 + index,
    ),
  }));
  console.table(rows);
  // Two standard errors of 1,000 runs are 1.4%.
  for (const { elo, passed } of rows) expect(elo === 0 ? passed : 1 - passed).toBeLessThan(0.064);
});
