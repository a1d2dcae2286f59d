import fs from "node:fs";
import { expect, test } from "vitest";
import { explainOutcome, resultUnitOf, scoreUnitOf, spellVerdict } from "@/engine";
import { findGame, GAMES } from "@/games";
import { verdictFor } from "@/games/tetris/rules/outcome";

test.each(GAMES)("a score of 1 in $name has no plural after it", ({ view }) => {
  expect(scoreUnitOf(view, 1)).not.toMatch(/s$/);
  expect(resultUnitOf(view, 1)).not.toMatch(/s$/);
  expect(scoreUnitOf(view, 0)).toBe(view.scoreUnit);
  expect(resultUnitOf(view, 2)).toBe(view.resultUnit ?? view.scoreUnit);
});

test("a stored match of Hex Flood says that more cells won, unless they did not decide it", () => {
  const { result } = JSON.parse(fs.readFileSync("src/games/hex-flood/fixtures/stored.replay.json"));
  const explained = (change) =>
    explainOutcome(findGame("hex-flood").view, { ...result, ...change });
  expect(explained()).toBe(`${result.reason} The bot with more cells won: 440 to 366.`);
  expect(explained({ scores: [1, 1] })).toBe(`${result.reason} Each bot had 1 cell.`);
  expect(explained({ faults: [null, { kind: "crash" }] })).toBe(result.reason);
});

test.each([
  ["target", 100, "OK"],
  ["top-out", 0, "WA (wrong answer)"],
  ["invalid", 0, "PE (presentation error)"],
  ["timeout", 0, "TL (time limit)"],
  ["memory", 0, "ML (memory limit)"],
  ["crash", 0, "RE (runtime error)"],
])("a game of Tetris that ends by %s with %i rows reads %s", (cause, rows, words) => {
  expect(spellVerdict(verdictFor(cause, rows, 100))).toBe(words);
});
