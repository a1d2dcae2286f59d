import { expect, test } from "vitest";
import { fitStrengths } from "./bradley-terry";
import { rangeOf, rankRanges } from "./rank-ranges";

const record = (first, second, wins, losses, draws = 0) => ({ first, second, wins, draws, losses });
const lead = (...records) => {
  const { strengths } = fitStrengths(2, records);
  return strengths[0] - strengths[1];
};
const CHAIN = [record(0, 1, 90, 10), record(1, 2, 90, 10), record(2, 3, 90, 10)];
const exactly = (rank) => ({ low: rank, high: rank });

test("with many matches, the lead in strength is the log of the odds", () => {
  expect(lead(record(0, 1, 75_000, 25_000))).toBeCloseTo(Math.log(3), 3);
});

test("two draws count as a win and a loss", () => {
  expect(lead(record(0, 1, 5, 1, 4))).toBe(lead(record(0, 1, 7, 3)));
});

test("records of the same two bots add up, whoever is named first", () => {
  expect(lead(record(0, 1, 4, 1), record(1, 0, 2, 3))).toBe(lead(record(0, 1, 7, 3)));
});

test("with no records, anyone may have any rank", () => {
  expect(rankRanges(3, [])).toEqual(Array(3).fill({ low: 1, high: 3 }));
  expect(rankRanges(0, [])).toEqual([]);
});

test("an unbeaten bot is first, however long its run", () => {
  const records = [record(2, 0, 1e6, 0), record(0, 1, 50, 0)];
  expect(rankRanges(3, records)).toEqual([2, 3, 1].map(exactly));
});

test("bots that are not ranked link those that are, and the result keeps the order asked for", () => {
  expect(rankRanges(4, CHAIN, [3, 0])).toEqual([2, 1].map(exactly));
});

test.each([record(0, 4, 1, 0), record(-1, 0, 1, 0), record(1, 1, 1, 0)])(
  "a record of $first against $second is refused in a field of 4",
  (wrong) => {
    expect(() => rankRanges(4, [wrong])).toThrow("not two of 4 entrants");
  },
);

test("a range drops an end when the rest still holds nine draws in ten", () => {
  const draws = (...counts) => counts.flatMap((count, above) => Array(count).fill(above + 1));
  expect(rangeOf(draws(14, 172, 14))).toEqual({ low: 2, high: 3 });
  expect(rangeOf(draws(30, 140, 30))).toEqual({ low: 1, high: 3 });
});
