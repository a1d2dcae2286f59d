import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";

const besideTrap = (owner = 1) => testMine().item("trap", owner, 5, 5).robot(0, 4, 5);

test.each([
  ["digging an opposing trap fires it", 1],
  ["digging one's own trap fires it", 0],
])("%s", (_rule, owner) => {
  const mine = besideTrap(owner);
  mine.play({ 0: "DIG 5 5" });
  expect(mine.destroyed()).toEqual([0]);
  expect(mine.itemLines(owner)).toEqual([]);
});

test("a blast destroys either side's robots on the cell and beside it, but not diagonally", () => {
  const mine = besideTrap().robot(1, 5, 5).robot(5, 5, 6).robot(6, 6, 6).robot(7, 7, 5);
  mine.play({ 0: "DIG 5 5" });
  expect(mine.destroyed()).toEqual([0, 1, 5]);
});

test("a blast fires the traps that it reaches, whoever owns them", () => {
  const mine = besideTrap().item("trap", 0, 5, 5).item("trap", 0, 6, 5).item("trap", 1, 7, 5);
  mine.item("trap", 1, 8, 6).robot(5, 8, 5);
  mine.play({ 0: "DIG 5 5" });
  expect(mine.destroyed()).toEqual([0, 5]);
  expect([mine.itemLines(0), mine.itemLines(1)]).toEqual([[], ["14 3 8 6 3"]]);
  expect(mine.state.log.blasts.map(({ link }) => link)).toEqual([0, 1, 2]);
});

test("a robot about to move away is destroyed where it stands, and makes no draw", () => {
  const mine = besideTrap().robot(5, 6, 5);
  expect(mine.drawsOn({ 0: "DIG 5 5", 5: "MOVE 20 5" })).toBe(0);
  expect(mine.destroyed()).toEqual([0, 5]);
});

test("a robot that moves into the blast on the same turn is safe", () => {
  const mine = besideTrap().robot(5, 8, 5);
  mine.play({ 0: "DIG 5 5", 5: "MOVE 5 5" });
  expect(mine.destroyed()).toEqual([0]);
});

test("a destroyed robot keeps its cargo and makes no hole, and ore and radars are unharmed", () => {
  const mine = besideTrap().robot(0, 4, 5, "radar").ore(5, 5, 2).item("radar", 1, 5, 5);
  mine.play({ 0: "DIG 5 5" });
  expect(mine.cargoOf(0)).toBe("radar");
  expect(mine.pairAt(1, 5, 5)).toBe("2 0");
});

test("a robot destroyed in the base is not served, and does not deliver", () => {
  const mine = testMine().item("trap", 1, 1, 5).robot(0, 0, 5, "ore").robot(1, 0, 5);
  mine.play({ 0: "DIG 1 5", 1: "REQUEST RADAR" });
  expect([mine.cargoOf(0), mine.cargoOf(1)]).toEqual(["ore", "nothing"]);
  expect(mine.scores()).toEqual([0, 0]);
});

test.each([
  ["walking onto a trap is harmless", "MOVE 5 5"],
  ["a dig from too far away does not fire a trap", "DIG 5 5"],
  ["digging beside a trap does not fire it", "DIG 4 5"],
])("%s", (_rule, line) => {
  const mine = besideTrap().robot(0, 3, 5);
  mine.play({ 0: line });
  expect(mine.itemLines(1)).toEqual(["10 3 5 5 3"]);
});
