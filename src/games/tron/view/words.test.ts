import { expect, test } from "vitest";
import { answer, cell, stateWith } from "../fixtures/matches";
import { rules } from "../rules";
import { centreOf, GAUGE_HEIGHT, MARGIN } from "./layout";
import { describe, inspect } from "./words";

function sceneAfter(...turns) {
  const state = stateWith(["0 0", "99 99"], ["0 98", "1 99"]);
  for (const answers of turns) answer(state, ...answers);
  return { frame: rules.frame(state), names: ["Ana", "Bo"] };
}

test.each([
  ["0 0", ["Ana started here"]],
  ["0 1", ["Ana came here on turn 1"]],
  ["99 97", ["Bo is here"]],
  ["0 98", ["Wall"]],
  ["0 3", ["Ana is 1 move away", "Bo is 193 moves away"]],
  ["0 99", ["Ana cannot reach it", "Bo cannot reach it"]],
])("hovering over %s tells what is there, or who can get there", (place, lines) => {
  const { x, y } = centreOf(cell(place));
  const scene = sceneAfter(["0 1", "99 98"], ["0 2", "99 97"]);
  const heading = `Row ${place.replace(" ", ", column ")}`;
  expect(inspect(scene, { x: x + MARGIN, y: y + GAUGE_HEIGHT })).toEqual([heading, ...lines]);
});

test("hovering off the board tells nothing", () => {
  expect(inspect(sceneAfter(), { x: 1, y: 1 })).toEqual([]);
});

test("a description gives each cycle's place and territory, or its crash", () => {
  expect(describe(sceneAfter())).toContain(
    "Ana is at row 0, column 0, with a territory of 4948 cells.",
  );
  expect(describe(sceneAfter(["0 1", "100 99"]))).toContain(
    "Bo left the board at row 99, column 99.",
  );
});
