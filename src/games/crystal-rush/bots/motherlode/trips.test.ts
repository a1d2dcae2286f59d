import { expect, test } from "vitest";
import { cellAt } from "../../grid";
import { tripTurns } from "./trips";

test.each([
  ["a vein dug from its left is a turn nearer each way", { x: 0, y: 5 }, { x: 9, y: 5 }, 5],
  ["a step to the side can cost a turn", { x: 0, y: 4 }, { x: 9, y: 5 }, 6],
  ["a robot beside the vein digs at once", { x: 12, y: 5 }, { x: 11, y: 5 }, 4],
])("%s", (_rule, from, vein, turns) => {
  expect(tripTurns(from, cellAt(vein))).toBe(turns);
});
