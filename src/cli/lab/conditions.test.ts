import { expect, test } from "vitest";
import { holds, parseCondition } from "./conditions";

const FACTS = new Map([
  ["seed", "-9007199254740993"],
  ["turns", 100],
  ["map.ore", 3],
  ["player.ore", 50],
  ["player.turns", 7],
  ["player.my plan", "a=b"],
]);

test.each([
  ["turns>99", true],
  ["turns > 100", false],
  ["turns>=100", true],
  ["turns<100", false],
  ["turns<=1e2", true],
  ["turns=100.0", true],
  ["turns==100", true],
  ["turns!=100", false],
  ["player.turns=7", true],
  ["ore=3", true],
  ["player.ore=3", false],
  ["my plan = a=b", true],
  ["my plan != c", true],
  ["my plan > 0", false],
  ["seed=-9007199254740993", true],
  ["seed=-9007199254740992", false],
  ["seed<0", true],
  ["absent!=1", false],
])("%s is %s", (text, expected) => {
  expect(holds(parseCondition(text), FACTS)).toBe(expected);
});

test.each([
  "",
  "turns",
  "=3",
  "turns=",
  "turns!3",
  "turns<>3",
  "turns=>3",
  `turns=${"1".repeat(300)}`,
])("%j is no condition", (text) => {
  expect(() => parseCondition(text)).toThrow(/Write a name|must follow|at most 300/);
});
