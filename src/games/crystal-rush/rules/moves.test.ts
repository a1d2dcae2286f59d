import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";

test.each([
  ["a move of up to 4 lands on its target with no draw", [10, 7], "MOVE 12 9", [12, 9], 0],
  ["a move to the robot's own cell makes no draw", [10, 7], "MOVE 10 7", [10, 7], 0],
  ["a longer move draws once, even with one choice", [10, 7], "MOVE 20 7", [14, 7], 1],
  ["a move off the grid stops at the edge and draws", [28, 7], "MOVE 30 7", [29, 7], 1],
  ["a distant dig draws a nearest neighbour to go to", [10, 7], "DIG 13 7", [12, 7], 1],
  ["a very distant dig draws again for the move", [10, 7], "DIG 20 7", [14, 7], 2],
  ["a dig at the base is a move there, however near", [1, 7], "DIG 0 7", [0, 7], 0],
  ["a dig off the grid is a move, however near", [29, 7], "DIG 30 7", [29, 7], 1],
  ["a request outside the base goes left and draws", [3, 7], "REQUEST TRAP", [0, 7], 1],
])("%s", (_rule, [x, y], line, end, draws) => {
  const mine = testMine().robot(0, x, y);
  expect(mine.drawsOn({ 0: line })).toBe(draws);
  expect(mine.placeOf(0)).toEqual(end);
  expect(mine.cargoOf(0)).toBe("nothing");
  expect(mine.state.holes).not.toContain(true);
});

test("a distant dig picks among the nearest neighbours in the order left, right, up, down", () => {
  const ends = [0, 1].map((drawn) => {
    const mine = testMine().robot(0, 10, 7);
    mine.state.random.int = () => drawn;
    mine.play({ 0: "DIG 12 9" });
    return mine.placeOf(0).join();
  });
  expect(ends).toEqual(["11,9", "12,8"]);
});

test("every redirection draws before any move, each by rising id", () => {
  const mine = testMine().robot(0, 10, 7).robot(1, 10, 7).robot(5, 10, 7).robot(6, 3, 3);
  const bounds = [];
  mine.state.random.int = (bound) => bounds.push(bound) && 0;
  mine.play({ 0: "MOVE 2 1", 1: "MOVE 20 7", 5: "DIG 12 9", 6: "REQUEST RADAR" });
  expect(bounds).toEqual([2, 1, 4, 1]);
});

test("robots do not block each other", () => {
  const mine = testMine().robot(0, 5, 5).robot(1, 6, 5).robot(5, 7, 5);
  mine.play({ 0: "MOVE 7 5", 1: "MOVE 7 5" });
  expect([0, 1, 5].map(mine.placeOf)).toEqual(Array(3).fill([7, 5]));
});
