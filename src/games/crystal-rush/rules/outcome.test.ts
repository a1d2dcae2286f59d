import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";

test("the match ends after turn 200, and equal scores are a draw", () => {
  const mine = testMine();
  for (let turn = 1; turn < 200; turn++) expect(mine.play().outcome).toBeUndefined();
  expect(mine.play().outcome).toEqual({
    scores: [0, 0],
    ranks: [1, 1],
    faults: [null, null],
    reason: "All 200 turns were played.",
  });
});

test("the match ends when the last ore is delivered, not when it is dug", () => {
  const mine = testMine({ spareOre: 0 }).ore(4, 5, 1).robot(5, 3, 5);
  expect(mine.play({ 5: "DIG 4 5" }).outcome).toBeUndefined();
  expect(mine.play({ 5: "MOVE 0 5" }).outcome).toMatchObject({ scores: [0, 1], ranks: [2, 1] });
});

test("ore in a wreck keeps the match going", () => {
  const mine = testMine({ spareOre: 0 }).robot(0, 3, 5, "ore").destroy(0);
  expect(mine.play().outcome).toBeUndefined();
});

test("a player with no robots plays on while it leads or is level, and loses once behind", () => {
  const mine = testMine().robot(0, 0, 0, "ore");
  mine.play();
  expect(mine.destroy(0, 1, 2, 3, 4).play().outcome).toBeUndefined();
  expect(mine.input(0)).toMatch(/^1 0\n/);
  expect(mine.robot(5, 0, 0, "ore").play().outcome).toBeUndefined();
  expect(mine.robot(5, 0, 0, "ore").play().outcome).toMatchObject({ scores: [1, 2] });
});

test("the match ends when all ten robots are destroyed, even at equal scores", () => {
  const { outcome } = testMine().destroy(0, 1, 2, 3, 4, 5, 6, 7, 8, 9).play();
  expect(outcome).toMatchObject({ ranks: [1, 1], reason: "All ten robots were destroyed." });
});
