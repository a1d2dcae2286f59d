import { expect, test } from "vitest";
import { parseParameters, typedWith } from "./parameters";

test.each([
  ["N=1:8", {}, { min: 1, max: 8, start: 4, isInteger: true }],
  ["N=-3:+3:-3", {}, { min: -3, max: 3, start: -3, isInteger: true }],
  ["N=0:1.0", {}, { start: 0.5, isInteger: false }],
  ["N=0.1:0.2", {}, { start: 0.15, isInteger: false }],
  ["N=0:1:.5", {}, { start: 0.5, isInteger: false }],
  ["N=1e-3:1", {}, { min: 0.001, isInteger: false }],
  ["N=1:8", { N: "7" }, { start: 7, isInteger: true }],
  ["N=1:8:2", { N: "7" }, { start: 2 }],
  ["NODE_LIMIT=1:3", {}, { name: "NODE_LIMIT" }],
  ["constructor=1:3", {}, { start: 2 }],
])("%s, for a bot with %j", (text, own, expected) => {
  expect(parseParameters([text], own)).toMatchObject([expected]);
});

test.each([
  [["N"], "write it as NAME=MIN:MAX"],
  [["N=3"], "write it as NAME=MIN:MAX"],
  [["N=1:2:3:4"], "write it as NAME=MIN:MAX"],
  [["N=1:"], '"" is not a number'],
  [["N=0x1:9"], '"0x1" is not a number'],
  [["N=0:Infinity"], '"Infinity" is not a number'],
  [["N=0:1e999"], '"1e999" is not a number'],
  [["N=5:5"], "MIN must be below MAX"],
  [["N=9:1"], "MIN must be below MAX"],
  [["N=1:9:10"], "the start, 10, is outside the range"],
  [["=1:9"], "not a variable's name"],
  [["2x=1:9"], "not a variable's name"],
  [["a-b=1:9"], "not a variable's name"],
  [["LD_PRELOAD=1:9"], "change how the bot is started"],
  [["N=1:9", "N=1:3"], "given twice"],
  [[...Array(33).keys()].map((index) => `N${index}=1:9`), "at most 32 parameters, not 33"],
])("%j is refused", (typed, reason) => {
  expect(() => parseParameters(typed)).toThrow(reason);
});

test.each([
  ["bot.py", "bot.py@A=1,B=2"],
  ["bot.py@C=x,A=0", "bot.py@C=x,A=1,B=2"],
  ["cmd:cd x && ./bot", "cmd:export A=1 B=2; cd x && ./bot"],
])("%s is named with a setting as %s", (typed, expected) => {
  expect(typedWith(typed, { A: "1", B: "2" })).toBe(expected);
});
