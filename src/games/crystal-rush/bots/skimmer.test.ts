import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";
import { seat } from "./fixtures/seat";
import { skimmer } from "./skimmer";

test("Skimmer passes over a rich vein once it has a hole", () => {
  const mine = testMine().ore(5, 5, 3).ore(9, 5, 1).item("radar", 0, 7, 5);
  const ask = seat(skimmer, mine.robot(1, 4, 5).robot(5, 5, 4));
  expect(ask()[1]).toBe("DIG 5 5");
  mine.play({ 5: "DIG 5 5" });
  expect(ask()[1]).toBe("DIG 9 5");
});

test("Skimmer buries its radar beside a site that has a hole", () => {
  const mine = testMine().robot(0, 4, 7, "radar").robot(5, 9, 7);
  const ask = seat(skimmer, mine);
  expect(ask()[0]).toBe("DIG 9 7");
  mine.play({ 5: "DIG 9 7" });
  expect(ask()[0]).toBe("DIG 9 6");
});
