// Prints a table of docs/statistics.md, on seeds that no test or tuning used.
import { expect, test } from "vitest";
import { range } from "@/engine";
import { FAMILIES, simulateTuning } from "./tuning";

const seedsFrom = (first, count) => range(count).map((run) => first + run);

test("tuning recovers 80% of the gain, but for the families that the docs name", () => {
  const rows = FAMILIES.map((family, index) => ({
    name: family.name,
    target: family.target ?? 0.8,
    ...simulateTuning(family, seedsFrom(100_000 + 1000 * index, 100)),
  }));
  console.table(rows);
  expect(rows.filter(({ recovered, target }) => !(recovered >= target))).toEqual([]);
});

test.each([
  ["no parameter has any effect", { elo: 0 }, 200_000],
  ["the start is the optimum", { kind: "optimalStart", elo: 100 }, 201_000],
])("a gain is claimed in at most 1 run of 20 when %s", (name, family, seed) => {
  const { claimed, meanGain } = simulateTuning(family, seedsFrom(seed, 400));
  console.table([{ name, claimed, meanGain }]);
  expect(claimed).toBeLessThanOrEqual(0.05);
});
