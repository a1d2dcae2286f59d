import { expect, test } from "vitest";
import { parseBuildLog } from "./errors";

test("a repeated error counts once, and a flood is cut short", () => {
  const error = (line) => `bot.go:${line}:1: undefined: x\n`;
  expect(parseBuildLog("go", error(1).repeat(3))).toHaveLength(1);
  const flood = Array.from({ length: 200 }, (_, index) => error(index + 1)).join("");
  expect(parseBuildLog("go", flood)).toHaveLength(50);
});
