import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";

const TIMEOUT = { ms: 50, fault: { kind: "timeout", partial: "DIG 5 5\n", detail: "Too slow." } };
const besideTrap = () => testMine().item("trap", 1, 5, 5).robot(1, 4, 5).robot(5, 6, 5);

test("an invalid line ends the match with a score of -1, and the fault names the robot", () => {
  const { outcome } = testMine().play({ 7: "hello" });
  expect(outcome).toMatchObject({ scores: [0, -1], ranks: [1, 2] });
  expect(outcome.faults).toEqual([
    null,
    { kind: "invalid", turn: 1, detail: expect.stringMatching(/robot 7.*"hello".*stderr/) },
  ]);
});

test("an empty line is invalid even at the end of an answer", () => {
  expect(testMine().play({ 4: "" }).outcome.faults[0].detail).toContain("an empty line");
});

test("the line of a destroyed robot is not examined", () => {
  expect(testMine().destroy(2).play({ 2: "anything" }).outcome).toBeUndefined();
});

test("a dig before an invalid line still fires a trap, which can cost the opponent a point", () => {
  const mine = besideTrap().robot(5, 4, 5, "ore");
  expect(mine.play({ 1: "DIG 5 5", 2: "oops", 5: "MOVE 0 5" }).outcome.scores).toEqual([-1, 0]);
});

test("orders after an invalid line are not read", () => {
  const mine = besideTrap();
  mine.play({ 0: "oops", 1: "DIG 5 5" });
  expect(mine.destroyed()).toEqual([]);
});

test("orders before an invalid line draw for redirection, but neither dig nor move", () => {
  const mine = testMine().robot(0, 4, 5).robot(1, 4, 5);
  expect(mine.drawsOn({ 0: "DIG 5 5", 1: "DIG 20 5", 2: "oops" })).toBe(1);
  expect(mine.hasHole(5, 5)).toBe(false);
  expect(mine.placeOf(1)).toEqual([4, 5]);
});

test("the opponent still plays the turn of a fault", () => {
  const mine = testMine().robot(5, 3, 3, "ore");
  expect(mine.play({ 0: "oops", 5: "MOVE 0 3" }).outcome.scores).toEqual([-1, 1]);
});

test("a bot that times out has no orders at all", () => {
  const mine = besideTrap().robot(0, 4, 5);
  const { outcome } = mine.play({}, { 0: TIMEOUT });
  expect(outcome.faults[0]).toEqual({ kind: "timeout", turn: 1, detail: "Too slow." });
  expect(mine.destroyed()).toEqual([]);
});

test("two faults on one turn are a draw", () => {
  const { outcome } = testMine().robot(0, 4, 5).play({ 0: "DIG 5 5", 1: "oops" }, { 1: TIMEOUT });
  expect(outcome).toMatchObject({ scores: [-1, -1], ranks: [1, 1] });
});
