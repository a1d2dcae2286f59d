import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";
import { seat } from "./fixtures/seat";
import { hermit } from "./hermit";

test.each([
  ["digs its own hole again", 0, true],
  ["shuns the hole of an opponent, even one with no trap", 5, false],
])("the Hermit %s", (_rule, digger, isDug) => {
  const mine = testMine().ore(5, 5, 3).item("radar", 0, 7, 5).robot(1, 6, 5).robot(digger, 4, 5);
  mine.state.players[0].cooldowns.radar = 5;
  const ask = seat(hermit, mine.destroy(2, 3, 4));
  ask();
  mine.play({ [digger]: "DIG 5 5" });
  expect(ask().includes("DIG 5 5")).toBe(isDug);
});

test("the Hermit buries a trap where ore will be left as bait", () => {
  const mine = testMine().ore(5, 5, 1).ore(7, 5, 2).item("radar", 0, 6, 6).robot(0, 6, 5, "trap");
  expect(seat(hermit, mine)()[0]).toBe("DIG 7 5");
});
