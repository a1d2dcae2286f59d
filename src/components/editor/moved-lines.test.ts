import { expect, test } from "vitest";
import { traceLines } from "./moved-lines";

test.each([
  ["an untouched text keeps its lines", "a b c", [1, 2, 3]],
  ["lines move down under new ones", "x a y y b c z", [2, 5, 6]],
  ["a changed line keeps its place", "x a B c", [2, 3, 4]],
  ["a removed line leads to the one after it", "b c", [1, 1, 2]],
])("%s", (_rule, after, expected) => {
  expect([1, 2, 3].map(traceLines("a\nb\nc", after.replaceAll(" ", "\n")))).toEqual(expected);
});
