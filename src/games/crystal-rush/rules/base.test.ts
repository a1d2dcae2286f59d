import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";

test.each([
  ["of two robots asking, the lower id is served", ["nothing", "nothing"], ["trap", "nothing"]],
  ["an empty-handed robot is served before a laden one", ["radar", "nothing"], ["radar", "trap"]],
  [
    "if all are laden, the item replaces the lowest id's cargo",
    ["ore", "radar"],
    ["trap", "radar"],
  ],
])("%s", (_rule, before, after) => {
  const mine = testMine().robot(0, 0, 0, before[0]).robot(1, 0, 1, before[1]);
  mine.play({ 0: "REQUEST TRAP", 1: "REQUEST TRAP" });
  expect([0, 1].map(mine.cargoOf)).toEqual(after);
  expect(mine.scores()).toEqual([0, 0]);
});

test("each player has a cooldown for each kind of item", () => {
  const mine = testMine();
  mine.play({ 0: "REQUEST RADAR" });
  mine.play({ 1: "REQUEST TRAP", 5: "REQUEST RADAR" });
  expect([mine.lines(0)[16], mine.lines(1)[16]]).toEqual(["10 3 4", "10 4 0"]);
});

test("the next item can be had five turns later, and asking sooner does nothing", () => {
  const mine = testMine();
  mine.play({ 0: "REQUEST RADAR" });
  for (const cooldown of [4, 3, 2, 1, 0]) {
    expect(mine.lines(0)[16]).toBe(`10 ${cooldown} 0`);
    mine.play({ 1: "REQUEST RADAR" });
    expect(mine.cargoOf(1)).toBe(cooldown === 0 ? "radar" : "nothing");
  }
});

test.each([
  ["ore is delivered on reaching the base", 4, "ore", "MOVE 0 5", 1, "nothing"],
  ["ore is not delivered from column 1", 5, "ore", "MOVE 0 5", 0, "ore"],
  ["ore dug from the base is delivered at once", 0, "nothing", "DIG 1 5", 1, "nothing"],
  ["an item is not delivered", 4, "trap", "MOVE 0 5", 0, "trap"],
])("%s", (_rule, x, cargo, line, score, cargoAfter) => {
  const mine = testMine().ore(1, 5, 1).robot(0, x, 5, cargo);
  mine.play({ 0: line });
  expect(mine.scores()).toEqual([score, 0]);
  expect(mine.cargoOf(0)).toBe(cargoAfter);
});
