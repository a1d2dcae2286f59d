import { expect, test } from "vitest";
import { simulateComparisons, simulateRankRanges } from "./statistics";

test.each([
  ["with no draws", {}],
  ["with half their matches drawn", { draws: 0.5 }],
  ["whose two matches on a seed end alike", { echoes: 1 }],
])("equal bots %s are called better or worse at most once in 20", (_kind, luck) => {
  const { better, worse } = simulateComparisons({ winRate: 0.5, ...luck }, 1000, 1);
  expect(better + worse).toBeLessThanOrEqual(0.05);
});

test("a 60% bot is found at least 90% of the time, in at most 250 matches on average", () => {
  const { better, meanMatches } = simulateComparisons({ winRate: 0.6 }, 1000, 2);
  expect(better).toBeGreaterThanOrEqual(0.9);
  expect(meanMatches).toBeLessThanOrEqual(250);
});

test.each([0.5, 1, 2])(
  "at deviation %d, rank ranges hold 85 to 97 in 100 true ranks",
  (deviation) => {
    const { coverage } = simulateRankRanges({ deviation, count: 100 }, [1, 2, 3, 4, 5]);
    expect(coverage).toBeGreaterThanOrEqual(0.85);
    expect(coverage).toBeLessThanOrEqual(0.97);
  },
);
