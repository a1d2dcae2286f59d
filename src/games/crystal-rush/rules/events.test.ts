import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";

test("a blast is an event for each side that loses robots", () => {
  const mine = testMine().item("trap", 0, 5, 5).item("trap", 0, 5, 6);
  mine.robot(0, 4, 5).robot(5, 6, 5).robot(6, 6, 6);
  expect(mine.play({ 0: "DIG 5 5" }).events).toEqual([
    { seat: 0, text: "loses a robot to 2 traps" },
    { seat: 1, text: "loses 2 robots to 2 traps" },
  ]);
});

test("a lost radar is an event for its owner", () => {
  const mine = testMine().item("radar", 1, 5, 5).robot(0, 4, 5);
  expect(mine.play({ 0: "DIG 5 5" }).events).toEqual([{ seat: 1, text: "loses a radar" }]);
});

test("a lead is an event once, when it becomes clear", () => {
  const mine = testMine();
  const events = [1, 2, 3, 4, 5].map(() => mine.robot(0, 0, 0, "ore").play().events);
  expect(events).toEqual([[], [], [], [{ seat: 0, text: "pulls ahead, 4 to 0" }], []]);
});
