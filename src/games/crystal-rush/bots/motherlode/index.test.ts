import { expect, test } from "vitest";
import { testMine } from "../../fixtures/mine";
import { seat } from "../fixtures/seat";
import { motherlode } from ".";

/** Robot 0 and a rich vein at (5, 5), in a mine whose near half is in sight and otherwise bare. */
function mineWithVein() {
  const mine = testMine().ore(5, 5, 3).robot(0, 0, 5).destroy(1, 2, 3, 4);
  for (const x of [4, 8, 12, 16]) for (const y of [1, 4, 7, 10, 13]) mine.item("radar", 0, x, y);
  mine.state.players[0].cooldowns.radar = 200;
  return mine;
}

/** Lets Motherlode play some turns against the other robots' lines, and gives robot 0's. */
function playOn(mine, ask, turns) {
  return turns.map((lines) => {
    const answer = ask();
    mine.play({ ...answer, ...lines });
    return answer[0];
  });
}

const quietTurns = (count) => Array(count).fill({});

test("Motherlode bluffs on a near vein, leaves it for others, and harvests it at the end", () => {
  const mine = mineWithVein();
  for (let x = 9; x <= 17; x++) for (let y = 0; y < 15; y++) mine.ore(x, y, 1);
  const ask = seat(motherlode, mine);
  const opening = playOn(mine, ask, quietTurns(100));
  expect(opening.slice(0, 3)).toEqual(["WAIT One for later", "MOVE 4 5", "DIG 5 5"]);
  expect(mine.oreAt(5, 5)).toBe(2);
  playOn(mine, ask, quietTurns(100));
  expect(mine.oreAt(5, 5)).toBe(0);
});

test.each([
  ["digs after a robot that did not pause in the base", ["MOVE 4 5", "DIG 5 5"], true],
  ["avoids the hole of a robot that paused in the base", ["WAIT", "MOVE 4 5", "DIG 5 5"], false],
  [
    "trusts that hole once the opponent has dug it again",
    ["WAIT", "MOVE 4 5", "DIG 5 5", "MOVE 0 5", "MOVE 4 5", "DIG 5 5"],
    true,
  ],
])("Motherlode %s", (_rule, approach, isDug) => {
  const mine = mineWithVein().robot(0, 6, 5).robot(5, 0, 5);
  const ask = seat(motherlode, mine);
  for (const line of approach) {
    ask();
    mine.robot(0, 12, 5).play({ 5: line });
  }
  mine.robot(0, 6, 5);
  expect(ask()[0] === "DIG 5 5").toBe(isDug);
});

test("Motherlode turns to real traps when its bluffs are called", () => {
  const mine = mineWithVein().ore(5, 7, 3).ore(5, 9, 3).ore(6, 8, 3).robot(5, 5, 6);
  const ask = seat(motherlode, mine);
  expect(playOn(mine, ask, quietTurns(10))).not.toContain("REQUEST TRAP");
  playOn(mine, ask, [{ 5: "DIG 5 5" }, { 5: "MOVE 0 6" }]);
  mine.robot(5, 5, 6);
  expect(playOn(mine, ask, [{}, { 5: "DIG 5 7" }, ...quietTurns(10)])).toContain("REQUEST TRAP");
});

test("Motherlode does not bring two robots home beside a wall of traps", () => {
  const mine = testMine().robot(0, 4, 5, "ore").robot(1, 4, 6, "ore").robot(5, 0, 5);
  const ask = seat(motherlode, mine.destroy(2, 3, 4));
  for (const line of ["WAIT", "DIG 1 5", "MOVE 0 6", "WAIT", "DIG 1 6"]) {
    ask();
    mine.play({ 5: line });
  }
  expect(ask().filter((line) => /^MOVE [0-2] [56]$/.test(line))).toHaveLength(1);
});
