import { expect, test } from "vitest";
import { range, sum } from "@/engine";
import { rules } from ".";
import { start } from "./setup";

const SEEDS = range(50).map((index) => `${index * 7919 - 100_000}`);

test("seed 42 gives CodinGame's map, and leaves the generator where CodinGame does", () => {
  const { ore, robots, random } = start({ seed: "42" });
  expect(sum(ore)).toBe(172);
  expect(ore.filter((amount) => amount > 0)).toHaveLength(84);
  expect(ore.slice(7 * 30, 8 * 30).join("")).toBe("000000000000000003031130000300");
  expect(robots.slice(0, 5).map(({ cell }) => cell.y)).toEqual([4, 0, 10, 8, 6]);
  expect(random.int(1000)).toBe(7);
});

test("a cell starts with at most 3 ore and no hole, and the base has no ore", () => {
  for (const { ore, holes } of SEEDS.map((seed) => start({ seed }))) {
    expect(Math.max(...ore)).toBe(3);
    expect(holes).not.toContain(true);
    expect(sum(range(15).map((y) => ore[y * 30]))).toBe(0);
  }
});

test("robots start in the base, in opposing pairs on five different even rows", () => {
  for (const { players } of SEEDS.map((seed) => start({ seed }))) {
    const [first, second] = players.map(({ robots }) => robots.map(({ cell }) => cell));
    expect(first).toEqual(second);
    expect(new Set(first).size).toBe(5);
    expect(first.every(({ x, y }) => x === 0 && y % 2 === 0)).toBe(true);
  }
});

test("the league does not change the map", () => {
  const frameIn = (league) =>
    rules.frame(rules.start({ league, seed: "9", options: {}, seats: 2 }));
  expect(frameIn("wood-2")).toEqual(frameIn("bronze"));
});
