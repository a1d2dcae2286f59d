import fs from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGE_IDS } from "@/runner/language-ids";
import { parseBuildLog } from "./build-errors";

/** Each fixture is the log of a real build of a broken bot. */
function errorsIn(language, fixture = language) {
  const log = fs.readFileSync(new URL(`fixtures/${fixture}.txt`, import.meta.url), "utf8");
  return parseBuildLog(language, log).map(({ line, message }) => `${line}: ${message}`);
}

const EXPECTED = {
  c: ["5: ‘missing’ undeclared (first use in this function)", "6: expected ‘;’ before ‘}’ token"],
  cpp: [
    "3: ‘missing’ was not declared in this scope",
    "4: new initializer expression list treated as compound expression [-fpermissive]",
  ],
  csharp: ["4: CS0103: The name 'missing' does not exist in the current context"],
  go: ['3: "os" imported and not used', "6: undefined: missing"],
  java: ["3: cannot find symbol", "4: incompatible types: String cannot be converted to int"],
  javascript: ["2: SyntaxError: Unexpected token ';'"],
  python: ["2: SyntaxError: expected ':'"],
  rust: ["3: mismatched types", "4: cannot find value `missing` in this scope"],
  typescript: ['2: Unexpected ";"'],
};

test.each(LANGUAGE_IDS)("each error in a %s log is found, on the bot's own line", (language) => {
  expect(errorsIn(language)).toEqual(EXPECTED[language]);
});

test("bad indentation in Python is an error like any other", () => {
  expect(errorsIn("python", "python-indent")).toEqual([
    "4: IndentationError: unindent does not match any outer indentation level",
  ]);
});

test("a linker's error has no line to mark", () => {
  expect(errorsIn("c", "c-linker")).toEqual([]);
});

test("a repeated error counts once, and a flood is cut short", () => {
  const error = (line) => `bot.go:${line}:1: undefined: x\n`;
  expect(parseBuildLog("go", error(1).repeat(3))).toHaveLength(1);
  const flood = Array.from({ length: 200 }, (_, index) => error(index + 1)).join("");
  expect(parseBuildLog("go", flood)).toHaveLength(50);
});
