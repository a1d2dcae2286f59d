import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";
import { rules } from "../rules";
import { view } from ".";
import { centreOf } from "./layout";

/** A turn on which Ada buries a trap in a vein, with a radar of hers nearby. */
function sceneFor(perspective) {
  const mine = testMine().ore(5, 5, 3).item("radar", 0, 6, 6).robot(0, 5, 5, "trap");
  const previous = rules.frame(mine.state);
  mine.play({ 0: "DIG 5 5" });
  const frame = rules.frame(mine.state);
  return { previous, frame, progress: 1, perspective, pointer: null, names: ["Ada", "Bo"] };
}

const inspectVein = (perspective) => view.inspect(sceneFor(perspective), centreOf({ x: 5, y: 5 }));

test.each([
  ["the spectator", null],
  ["the owner", 0],
])("%s is told of the ore, the trap, the cargo and the command", (_who, perspective) => {
  expect(inspectVein(perspective)).toEqual([
    "(5, 5): 2 ore, hole",
    "Ada's trap",
    "Ada's robot 0, holding ore, told to DIG 5 5",
  ]);
});

test("the opponent is told only of the hole and the robot", () => {
  expect(inspectVein(1)).toEqual(["(5, 5): ore unknown, hole", "Ada's robot 0"]);
});

test("there is nothing to inspect in the margin", () => {
  expect(view.inspect(sceneFor(null), { x: 1, y: 1 })).toEqual([]);
});

test("a frame is not changed by later turns", () => {
  const { previous } = sceneFor(null);
  expect(previous.holes).not.toContain(true);
  expect(previous.robots[0].cargo).toBe("trap");
  expect(previous.log.digs).toEqual([]);
});

test("the description gives each player's ore and robots", () => {
  expect(view.describe(sceneFor(null))).toBe(
    "Ada has 0 ore and 5 robots. Bo has 0 ore and 5 robots.",
  );
});
