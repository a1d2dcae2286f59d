// Prints a table of docs/statistics.md, on seeds that no test or tuning used.
import { expect, test } from "vitest";
import { range } from "@/engine";
import { simulateRankRanges } from "./statistics";

const seeds = (count) => range(count).map((index) => 2001 + index);

test("rank ranges hold 85% to 97% of the true ranks, in small fields and big ones", () => {
  const rows = [30, 200, 1000, 4000].flatMap((count) =>
    [0.5, 1, 2].map((deviation) => ({
      count,
      deviation,
      ...simulateRankRanges({ count, deviation }, seeds(Math.ceil(3000 / count))),
    })),
  );
  console.table(rows);
  for (const { coverage } of rows) {
    expect(coverage).toBeGreaterThanOrEqual(0.85);
    expect(coverage).toBeLessThanOrEqual(0.97);
  }
});
