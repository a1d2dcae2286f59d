// Prints the figures of docs/statistics.md, on seeds that no test or tuning used.
import { expect, test } from "vitest";
import { range } from "@/engine";
import { simulateCoverage, simulateNewcomers } from "./league";

const seeds = (count) => range(count).map((index) => 3001 + index);

// Even matches at best save about 10%, 25% and 50% of the newcomer's own round-robin at these
// deviations. The last column allows for that, and for the noise of 320 newcomers.
test.each([
  [0.5, 1.1],
  [1, 1],
  [2, 0.75],
])(
  "at deviation %d, a new bot among 30 is placed as well as by a round-robin in half the matches",
  (deviation, mostOfOwnRoundRobin) => {
    const { coverage, newcomerCoverage, ...baselines } = simulateNewcomers(
      { deviation, newcomers: 40 },
      seeds(8),
    );
    console.table(baselines);
    console.table([{ deviation, coverage, newcomerCoverage }]);
    expect(baselines.roundRobin.share).toBeLessThanOrEqual(0.5);
    expect(baselines.once.share).toBeLessThan(mostOfOwnRoundRobin);
    expect(baselines.twice.share).toBeLessThan(mostOfOwnRoundRobin);
    for (const share of [coverage, newcomerCoverage]) {
      expect(share).toBeGreaterThan(0.91);
      expect(share).toBeLessThan(0.99);
    }
  },
);

test("intervals hold about 95% at tables of any size", () => {
  const rows = [2, 4, 8].map((seats) => ({ seats, coverage: simulateCoverage(seats, seeds(60)) }));
  console.table(rows);
  for (const { coverage } of rows) expect(coverage).toBeGreaterThan(0.92);
});
