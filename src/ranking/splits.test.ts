import fc from "fast-check";
import { expect, test } from "vitest";
import { matchesIn } from "./fixture";
import { groupsOf, rateOf } from "./splits";

const won = (wins) => ({ wins, draws: 0, losses: 0 });
const labelsOf = (values) =>
  groupsOf(new Map(values.map((value) => [value, won(1)]))).map(({ label }) => label);

test("a few numbers stand alone and in order, before texts and the matches with no value", () => {
  expect(labelsOf([undefined, "b", 10, 9, -1])).toEqual(["-1", "9", "10", "b", "(none)"]);
});

test("many numbers fall into five even ranges", () => {
  const ranges = ["0 to 3", "4 to 7", "8 to 11", "12 to 15", "16 to 19"];
  expect(labelsOf([...Array(20).keys()])).toEqual(ranges);
});

test("the rarest of many texts are put together", () => {
  const scores = new Map([..."abcdefghijkl"].map((letter, index) => [letter, won(index + 1)]));
  expect(groupsOf(scores).slice(-2)).toMatchObject([
    { label: "d" },
    { label: "(3 others)", wins: 6 },
  ]);
});

test("every result is in one group", () => {
  const value = fc.oneof(fc.integer({ min: -50, max: 50 }), fc.string(), fc.constant(undefined));
  const entries = fc.array(fc.tuple(value, fc.integer({ min: 1, max: 999 }).map(won)), {
    size: "medium",
  });
  const total = (scores) => scores.reduce((sum, score) => sum + matchesIn(score), 0);
  const holds = fc.property(entries, (each) => {
    const scores = new Map(each);
    expect(total(groupsOf(scores))).toBe(total([...scores.values()]));
  });
  fc.assert(holds, { seed: 1 });
});

test("the interval is Wilson's", () => {
  const { winRate, interval } = rateOf({ wins: 7, draws: 2, losses: 1 });
  expect([winRate, ...interval]).toEqual([
    0.8,
    expect.closeTo(0.4902, 3),
    expect.closeTo(0.9433, 3),
  ]);
});
