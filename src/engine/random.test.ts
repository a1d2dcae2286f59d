import { expect, test } from "vitest";
import { range } from "./lists";
import { mixedRandom, parseSeed, Random, randomFromText } from "./random";

test("whole numbers and bits are Java's", () => {
  const random = new Random(42);
  const drawn = [random.int(15), random.bits(24), random.int(11), random.int(1), random.int(4)];
  expect(drawn).toEqual([5, 917130, 8, 0, 1]);
});

test.each([
  ["0", [0.730967787376657, 3029, true]],
  ["-8289918975308209200", [0.6070958442392854, 3046, false]],
])("doubles and booleans are Java's for the seed %s", (seed, expected) => {
  const random = new Random(seed);
  expect([random.double(), random.int(5000), random.boolean()]).toEqual(expected);
});

test("the state kept in halves follows the 48-bit formula", () => {
  const random = new Random(-1);
  let state = BigInt.asUintN(48, -1n ^ 0x5deece66dn);
  for (const _ of range(1000)) {
    state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
    expect(random.bits(32)).toBe(Number(state >> 16n));
  }
});

test("a draw that would favour low numbers is made again", () => {
  const bound = 2 ** 30 + 1;
  const [random, twin] = [new Random(42), new Random(42)];
  const fairDraws = range(40)
    .map(() => twin.bits(31))
    .filter((drawn) => drawn < bound);
  expect(fairDraws.length).toBeLessThan(40);
  expect(fairDraws.map(() => random.int(bound))).toEqual(fairDraws);
});

test("a pick from a list of one uses up a draw", () => {
  const random = new Random(42);
  random.pick(["only"]);
  expect(random.float()).toBe(917130 / 2 ** 24);
});

test("a shuffle is Java's", () => {
  expect(new Random(42).shuffled(range(10))).toEqual([4, 6, 2, 1, 7, 9, 8, 5, 3, 0]);
});

test("nearby seeds start differently once they are mixed", () => {
  const firstFlips = (create) => new Set(range(20).map((seed) => create(seed).boolean()));
  expect(firstFlips((seed) => new Random(seed)).size).toBe(1);
  expect(firstFlips(mixedRandom).size).toBe(2);
});

test("a text always gives the same draws, and another text gives others", () => {
  const [first, again, other] = ["a", "a", "b"].map((text) => randomFromText(text).seed());
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test.each([
  ["+007", "7"],
  ["-9223372036854775808", "-9223372036854775808"],
  ["9223372036854775807", "9223372036854775807"],
])("the seed %s is read as %s", (text, value) => {
  expect(parseSeed(text)).toEqual({ ok: true, value });
});

test.each(["", "1.5", "0x10", "9223372036854775808"])("%j is refused as a seed", (text) => {
  expect(parseSeed(text)).toEqual({ ok: false, message: expect.stringContaining("whole number") });
});
