// Prints a table of docs/statistics.md, on seeds that no test or tuning used.
import { expect, test } from "vitest";
import { mixedRandom, range } from "@/engine";
import { rankRanges } from "@/ranking";
import { normal } from "./simulation";
import { simulateRankRanges } from "./statistics";

const seeds = (count) => range(count).map((index) => 2001 + index);

test("rank ranges hold 85% to 97% of the true ranks, in small fields and big ones", () => {
  const rows = [30, 200, 1000].flatMap((count) =>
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

/**
 * A simulated ladder this large takes too long, so each bot meets those that came at about its time.
 * Pairing by true strength would tell the log more than a ladder knows, and than a fit can use.
 */
function crowdOf(count, deviation) {
  const random = mixedRandom(2001);
  const bots = range(count).map(() => ({ strength: deviation * normal(random) }));
  const records = range(60 * count).flatMap((match) => {
    const first = match % count;
    const second = first + Math.round((count / 100) * normal(random));
    if (second === first || !bots[second]) return [];
    const lead = bots[first].strength - bots[second].strength;
    const wins = Number(random.double() < 1 / (1 + Math.exp(-lead)));
    return { first, second, wins, draws: 0, losses: 1 - wins };
  });
  return { records, bestFirst: range(count).sort((a, b) => bots[b].strength - bots[a].strength) };
}

test.each([0.5, 1, 2])("so they do in a crowd of 10,000 that deviates by %d", (deviation) => {
  const { records, bestFirst } = crowdOf(10_000, deviation);
  const ranges = rankRanges(10_000, records, bestFirst);
  const coverage =
    ranges.filter(({ low, high }, above) => low <= above + 1 && above < high).length / 10_000;
  console.log({ deviation, coverage });
  expect(coverage).toBeGreaterThanOrEqual(0.85);
  expect(coverage).toBeLessThanOrEqual(0.97);
});
