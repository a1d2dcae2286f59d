import { expect, test } from "vitest";
import { cellAt } from "../grid";
import { landingCells } from "./path";

test.each([
  ["a straight move has one end", [10, 7], [20, 7], "14,7"],
  ["ends come in the order that the heap gives", [10, 7], [2, 1], "6,7 7,6 8,5 9,4"],
  ["a cell first reached the long way is missed", [10, 7], [20, 12], "14,7 13,8 12,9 11,10"],
  ["distances wrap at 32 bits", [10, 7], [-(2 ** 31), 7], "14,7"],
  ["a move may end where it began", [0, 4], [-5, 4], "0,4"],
])("%s", (_rule, [x, y], [targetX, targetY], expected) => {
  const cells = landingCells(cellAt({ x, y }), { x: targetX, y: targetY });
  expect(cells.map((cell) => `${cell.x},${cell.y}`).join(" ")).toBe(expected);
});
