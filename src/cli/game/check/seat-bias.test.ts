import { expect, test } from "vitest";
import { seatShares } from "./seat-bias";

const times = (count, ranks) => Array(count).fill(ranks);

test.each([
  ["draws are fair", times(20, [1, 1]), [0.5, 0.5], false],
  ["a small lead is chance", [...times(24, [1, 2]), ...times(8, [2, 1])], [0.75, 0.25], false],
  [
    "the same lead for longer is bias",
    [...times(48, [1, 2]), ...times(16, [2, 1])],
    [0.75, 0.25],
    true,
  ],
  ["a match counts as its pairs", times(20, [2, 1, 2]), [0.25, 1, 0.25], true],
])("%s", (_rule, rankings, shares, isBiased) => {
  expect(seatShares(rankings)).toMatchObject({ matches: rankings.length, shares, isBiased });
});
