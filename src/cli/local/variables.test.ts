import { expect, test } from "vitest";
import { parseVariables } from "./variables";

test.each([
  ["LD_PRELOAD=/x.so", "LD_PRELOAD can't be a parameter: the system reads it"],
  ["A=1,PATH=.", "PATH can't be a parameter"],
  ["NODE_OPTIONS=x", "a language's runtime reads it"],
  ["IFS=x", "the shell that starts it reads it"],
  ["a b=1", '"a b" is not a variable\'s name'],
  ["A", "as NAME=VALUE"],
  ["A=1,", "as NAME=VALUE"],
  ["A=1,A=2", "given twice"],
  ["A=1\n2", "one line"],
  [`A=${"x".repeat(201)}`, "at most 200 characters"],
])("%j is refused", (text, reason) => {
  expect(() => parseVariables(text)).toThrow(reason);
});

test("a value may be empty or hold an equals sign, and any plain name will do", () => {
  expect(Object.entries(parseVariables("A=,NODE_LIMIT=a=b,__proto__=1"))).toEqual([
    ["A", ""],
    ["NODE_LIMIT", "a=b"],
    ["__proto__", "1"],
  ]);
});
