import { expect, test } from "vitest";
import { arena, point } from "../fixtures/arena";
import { rules } from "../rules";
import { toBoard } from "./layout";
import { describe, inspect } from "./words";

/** Ada shields a spider that is out of Bob's sight, and casts at another that does not exist. */
function scene(perspective) {
  const spiders = [{ at: [7000, 2000], velocity: [-400, 0] }];
  const { state, play } = arena({ heroes: { 0: [8000, 3000] }, spiders });
  const previous = rules.frame(state);
  play({ 0: "SPELL SHIELD 6 Oops", 1: "SPELL CONTROL 99 1 2" });
  const names = ["Ada", "Bob"];
  return { previous, frame: rules.frame(state), progress: 1, perspective, pointer: null, names };
}

const linesAt = (at, perspective = null) => inspect(scene(perspective), toBoard(point(at)));

test("a spider's details give its health, course and shield", () => {
  expect(linesAt([6600, 2000])).toEqual([
    "Spider 6, at 6600 2000",
    "Health 30 of 30, velocity -400 0",
    "Heading for the base of Ada",
    "Shielded for 12 more turns",
  ]);
});

test("a hero's details give its command and message, and say if a spell failed", () => {
  expect(linesAt([8000, 3000]).slice(1)).toEqual(["SPELL SHIELD 6", "“Oops”"]);
  expect(linesAt([1414, 849])[1]).toContain("no such target in range");
});

test("what the fog hides from a player is neither inspected nor described", () => {
  expect(linesAt([6600, 2000], 1)).toEqual([]);
  expect(describe(scene(0))).toMatch(/1 spider on the way.*Ada casts SHIELD/);
  expect(describe(scene(1))).not.toMatch(/1 spider|SHIELD/);
});
