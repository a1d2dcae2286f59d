import { describe, expect, test } from "vitest";
import { answer, cell, stateWith } from "../fixtures/matches";
import { rules } from "./index";

const TIMEOUT = { ms: 51, fault: { kind: "timeout", partial: "", detail: "Too slow." } };

describe("moving", () => {
  test.each([
    ["right", "10 24"],
    ["down", "11 23"],
    ["left", "10 22"],
    ["up", "9 23"],
  ])("a cycle may go one step %s", (_direction, target) => {
    const state = stateWith(["10 23", "50 50"]);
    expect(answer(state, target, "50 51").outcome).toBeUndefined();
    expect(rules.frame(state).cycles[0].trail.cell).toBe(cell(target));
  });

  test.each([
    ["standing still is a crash", "10 23", "10 23", "did not move one step"],
    ["a diagonal step is a crash", "10 23", "11 24", "did not move one step"],
    ["two steps at once are a crash", "10 23", "10 25", "did not move one step"],
    ["the board does not wrap", "10 99", "10 0", "did not move one step"],
    ["a row does not run on into the next", "10 99", "11 0", "did not move one step"],
    ["the top edge is deadly", "0 5", "-1 5", "left the board"],
    ["the bottom edge is deadly", "99 5", "100 5", "left the board"],
    ["the left edge is deadly", "5 0", "5 -1", "left the board"],
    ["the right edge is deadly", "5 99", "5 100", "left the board"],
    ["-1 5 is off the board from anywhere", "10 23", "-1 5", "left the board"],
    ["a huge integer is off the board", "10 23", `${"9".repeat(400)} 5`, "left the board"],
    ["a wall is deadly", "20 19", "20 20", "hit a wall"],
    [
      "the opponent's start cell is occupied, even as it leaves",
      "50 49",
      "50 50",
      "hit the opponent's trail",
    ],
  ])("%s: an ordinary loss, and not a fault", (_rule, start, target, cause) => {
    const { outcome } = answer(stateWith([start, "50 50"], ["20 20"]), target, "50 51");
    expect(outcome).toMatchObject({ ranks: [2, 1], faults: [null, null], causes: [cause, null] });
  });

  test("a cycle's own start cell stays occupied", () => {
    const state = stateWith(["5 5", "50 50"]);
    answer(state, "5 6", "50 51");
    expect(answer(state, "5 7", "50 50").outcome.causes).toEqual([null, "hit its own trail"]);
  });

  test("every cell that a cycle has entered stays occupied", () => {
    const state = stateWith(["5 5", "8 6"]);
    answer(state, "5 6", "7 6");
    answer(state, "5 7", "6 6");
    expect(answer(state, "5 8", "5 6").outcome.causes).toEqual([null, "hit the opponent's trail"]);
  });
});

describe("the result", () => {
  test("cycles that enter the same cell both crash, and draw", () => {
    expect(answer(stateWith(["5 5", "5 7"]), "5 6", "5 6").outcome).toMatchObject({
      scores: [0, 0],
      ranks: [1, 1],
      causes: ["collided head-on", "collided head-on"],
    });
  });

  test("cycles cannot swap places, as moves are judged on the board before the turn", () => {
    const { outcome } = answer(stateWith(["5 5", "5 6"]), "5 6", "5 5");
    expect(outcome.causes).toEqual(["hit the opponent's trail", "hit the opponent's trail"]);
  });

  test("naming the opponent's next cell from afar does not take the opponent down", () => {
    expect(answer(stateWith(["5 5", "50 50"]), "50 51", "50 51").outcome.ranks).toEqual([2, 1]);
  });

  test("two crashes on one turn are a draw, whatever their causes", () => {
    expect(answer(stateWith(["0 0", "9 9"], ["9 8"]), "-1 0", "9 8").outcome).toMatchObject({
      ranks: [1, 1],
      causes: ["left the board", "hit a wall"],
    });
  });

  test("a score counts completed moves: the survivor's last one, but not a crash", () => {
    const state = stateWith(["0 2", "50 50"]);
    answer(state, "0 1", "50 51");
    answer(state, "0 0", "50 52");
    const { outcome, events } = answer(state, "0 -1", "50 53");
    expect(outcome.scores).toEqual([2, 3]);
    expect(events).toEqual([{ seat: 0, text: "left the board" }]);
  });

  test("a fault counts as a crash on its turn", () => {
    const state = stateWith(["5 5", "50 50"]);
    answer(state, "5 6", "50 51");
    expect(answer(state, "5 7", TIMEOUT).outcome).toMatchObject({
      scores: [2, 1],
      ranks: [1, 2],
      faults: [null, { kind: "timeout", turn: 2, detail: "Too slow." }],
      causes: [null, "ran out of time"],
    });
  });

  test("after a fault, the other bot's move is still judged", () => {
    expect(answer(stateWith(["5 5", "0 0"]), TIMEOUT, "-1 0").outcome.ranks).toEqual([1, 1]);
  });
});

test("a frame shares its trails with later frames, which never change it", () => {
  const state = stateWith(["5 5", "50 50"]);
  answer(state, "5 6", "50 51");
  const frame = rules.frame(state);
  const copy = structuredClone(frame);
  answer(state, "5 7", "-1 0");
  expect(frame).toEqual(copy);
  expect(rules.frame(state).cycles[0].trail.before).toBe(frame.cycles[0].trail);
});
