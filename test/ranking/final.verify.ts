// Prints a table of docs/statistics.md, on seeds that no test or tuning used.
import { expect, test } from "vitest";
import { range } from "@/engine";
import { simulateFinals } from "./statistics";

const SEEDS = range(200).map((index) => 1001 + index);

test.each([0.5, 1])(
  "at deviation %d, a final finds the top three more often than a round-robin",
  (deviation) => {
    const row = simulateFinals({ entrants: 50, deviation, bestOf: 2 }, SEEDS);
    console.table([{ deviation, ...row }]);
    expect(row.final).toBeGreaterThan(row.fixed);
    expect(Math.abs(row.claimedCertainty - row.placesRight)).toBeLessThan(0.07);
  },
);
