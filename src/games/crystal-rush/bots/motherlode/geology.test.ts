import { expect, test } from "vitest";
import { cellAt } from "../../grid";
import { Geology } from "./geology";

function chanceAt(x, y, findings = []) {
  const geology = new Geology();
  for (const [cell, hadOre] of findings) geology.record(cellAt(cell), hadOre);
  geology.reconsider();
  return geology.oreChance(cellAt({ x, y }));
}

test("ore is likelier far from the base", () => {
  expect(chanceAt(22, 7)).toBeGreaterThan(3 * chanceAt(4, 7));
});

test("a find raises the chance next door, and a bare cell lowers it", () => {
  const nextDoor = { x: 11, y: 7 };
  expect(chanceAt(10, 7, [[nextDoor, true]])).toBeGreaterThan(chanceAt(10, 7));
  expect(chanceAt(10, 7, [[nextDoor, false]])).toBeLessThan(chanceAt(10, 7));
});
