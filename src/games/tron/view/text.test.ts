import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { answer, stateWith } from "../fixtures/matches";
import { rules } from "../rules";
import { drawText } from "./text";

const state = () => stateWith(["0 0", "99 99"], ["0 4", "1 5", "0 6", "1 6"]);
const plainLines = (played, columns, rows) =>
  stripVTControlCharacters(drawText(rules.frame(played), { columns, rows })).split("\n");

test("a terminal with room for them gets half blocks, two cells to a character", () => {
  const lines = plainLines(state(), 102, 52);
  expect(lines).toHaveLength(52);
  expect(lines[1]).toBe(`│${"1   ▀▄█".padEnd(100)}│`);
});

test("a smaller terminal gets braille, eight cells to a character", () => {
  const lines = plainLines(state(), 101, 52);
  expect(lines).toHaveLength(27);
  expect(lines[1]).toBe(`│${"1 ⠑⠃".padEnd(50)}│`);
});

test.each([
  [200, 60],
  [79, 21],
  [33, 50],
  [8, 4],
])("the whole board and both seats' numbers fit in %i by %i", (columns, rows) => {
  const lines = plainLines(state(), columns, rows);
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect(new Set(lines.map((line) => line.length)).size).toBe(1);
  expect(lines[0].length).toBeLessThanOrEqual(columns);
  expect(lines[1]).toMatch(/^│1/);
  expect(lines.at(-2)).toMatch(/2│$/);
});

test("a cycle that has crashed is an X", () => {
  const played = state();
  answer(played, "-1 0", "99 98");
  expect(plainLines(played, 79, 21)[1]).toMatch(/^│X/);
});

test("cycles that share a character are both shown", () => {
  expect(plainLines(stateWith(["0 0", "1 1"]), 79, 21)[1]).toMatch(/^│12 /);
  expect(plainLines(stateWith(["0 99", "1 98"]), 79, 21)[1]).toMatch(/ 21│$/);
});
