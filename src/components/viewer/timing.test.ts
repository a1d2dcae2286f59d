import { expect, test } from "vitest";
import { STANDARD_LIMITS } from "@/engine";
import { allowancesAt, slowestOf } from "./timing";

/** The second player of a game in which turns alternate. */
const TIMES = [null, 300, null, 20, null, 5];

test.each([
  ["a bot's first answer has the first limit, on whatever turn", 2, [[300, 1000]]],
  ["its later answers have the usual limit", 4, [[20, 50]]],
  ["a bot that is not asked has no limit", 3, []],
])("%s", (_rule, turn, expected) => {
  const allowances = allowancesAt(STANDARD_LIMITS, TIMES, turn);
  expect(allowances.map(({ usedMs, limitMs }) => [usedMs, limitMs])).toEqual(expected);
});

test("a budget for the match is charged with every answer so far", () => {
  expect(allowancesAt({ matchMs: 500, memoryMb: 64 }, TIMES, 4)).toEqual([
    { span: "match", usedMs: 320, limitMs: 500 },
  ]);
});

test("the first answer does not count as the slowest", () => {
  expect(slowestOf(TIMES)).toEqual({ turn: 4, ms: 20 });
});
