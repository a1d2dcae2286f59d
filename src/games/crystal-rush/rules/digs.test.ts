import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";

/** Has robots with the given cargo, by id, all dig one cell. */
function digTogether(mine, cargoById) {
  const ids = Object.keys(cargoById);
  for (const id of ids) mine.robot(id, 4, 5, cargoById[id]);
  mine.play(Object.fromEntries(ids.map((id) => [id, "DIG 5 5"])));
  return ids.map(mine.cargoOf);
}

const [NONE, ORE] = ["nothing", "ore"];

test.each([
  ["a dig takes one ore", 3, { 0: NONE }, [ORE], 2],
  ["a dig in barren ground finds nothing", 0, { 0: NONE }, [NONE], 0],
  ["one dig buries an item and takes ore", 1, { 0: "radar" }, [ORE], 0],
  ["a robot that buries ore takes none, and a cell has no limit", 9, { 0: ORE }, [NONE], 10],
  ["the last ore goes to the lower id of a team", 1, { 0: NONE, 1: NONE }, [ORE, NONE], 0],
  ["the last ore goes to both opponents of a round", 1, { 0: NONE, 9: NONE }, [ORE, ORE], 0],
  ["first diggers go before second ones", 2, { 0: NONE, 1: NONE, 9: NONE }, [ORE, NONE, ORE], 0],
  ["burying ore uses up a round", 1, { 0: ORE, 1: NONE, 5: NONE }, [NONE, NONE, ORE], 1],
  ["ore can't be dug up on the turn it is buried", 0, { 0: ORE, 1: NONE }, [NONE, NONE], 1],
])("%s", (_rule, oreBefore, cargoById, cargoAfter, oreAfter) => {
  const mine = testMine().ore(5, 5, oreBefore);
  expect(digTogether(mine, cargoById)).toEqual(cargoAfter);
  expect(mine.oreAt(5, 5)).toBe(oreAfter);
  expect(mine.hasHole(5, 5)).toBe(true);
});

test("a dig removes the opponent's radar, but not the digger's", () => {
  const mine = testMine().item("radar", 0, 5, 5).item("radar", 1, 5, 5);
  digTogether(mine, { 0: NONE });
  expect([mine.itemLines(0), mine.itemLines(1)]).toEqual([["10 2 5 5 2"], []]);
});

test("items buried together share the cell unharmed, and take ids from 10 in robot order", () => {
  const mine = testMine();
  digTogether(mine, { 0: "trap", 1: "radar", 5: "radar" });
  expect(mine.itemLines(0)).toEqual(["11 2 5 5 2", "10 3 5 5 3"]);
  expect(mine.itemLines(1)).toEqual(["12 2 5 5 2"]);
});

test("a second item of a kind in a cell is lost, but uses up an id", () => {
  const mine = testMine().item("radar", 0, 5, 5);
  digTogether(mine, { 0: "radar", 1: "trap" });
  expect(mine.itemLines(0)).toEqual(["10 2 5 5 2", "12 3 5 5 3"]);
});

test.each([
  ["cells are dug in table order, not robot order", [5, 3], [2, 7], 11],
  ["of two cells in one slot, the lower robot's is dug first", [9, 7], [5, 3], 10],
])("%s", (_rule, first, second, firstId) => {
  const mine = testMine()
    .robot(0, ...first, "radar")
    .robot(5, ...second, "radar");
  mine.play({ 0: `DIG ${first.join(" ")}`, 5: `DIG ${second.join(" ")}` });
  expect(mine.itemLines(0)).toEqual([`${firstId} 2 ${first.join(" ")} 2`]);
});
