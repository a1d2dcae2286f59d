import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";
import { baroness } from "./baroness";
import { seat } from "./fixtures/seat";

test.each([
  ["digs a vein after a robot that did not stop in the base", ["MOVE 4 5"], true],
  ["avoids a vein dug by a robot that stopped in the base", ["WAIT", "MOVE 4 5"], false],
])("the Baroness %s", (_rule, approach, isDug) => {
  const mine = testMine().ore(5, 5, 3).item("radar", 0, 7, 5).robot(5, 0, 5).robot(0, 6, 5);
  mine.destroy(1, 2, 3, 4);
  const ask = seat(baroness, mine);
  mine.state.players[0].cooldowns.radar = 5;
  for (const line of [...approach, "DIG 5 5"]) {
    ask();
    mine.play({ 5: line });
  }
  expect(ask()[0] === "DIG 5 5").toBe(isDug);
});

test.each([
  ["gives one robot for two", [5, 6], true],
  ["does not give one robot for one", [5], false],
])("the Baroness %s", (_rule, victims, isSprung) => {
  const mine = testMine().item("trap", 0, 5, 5).item("trap", 0, 6, 5).robot(0, 4, 5);
  for (const id of victims) mine.robot(id, 7, 5);
  expect(seat(baroness, mine)()[0].startsWith("DIG 5 5")).toBe(isSprung);
});
