import { expect, test } from "vitest";
import { range } from "@/engine";
import { answer, stateWith } from "../fixtures/boards";
import { CELLS, cellAt, neighboursOf, START_CELLS } from "../grid";
import { positionOf } from "../position";
import { rules } from "../rules";
import { territoryOf } from "../tiles";
import { view } from ".";
import { cellUnder, centreOf } from "./geometry";
import { outlinesOf } from "./outline";
import { waveIn } from "./wave";

function sceneAfter(state, line, progress = 1) {
  const previous = rules.frame(state);
  answer(state, line);
  const names = ["Ada", "Bo"];
  return { previous, frame: rules.frame(state), progress, perspective: null, pointer: null, names };
}

test("the pointer finds each cell at its centre, and none off the board", () => {
  expect(CELLS.map((cell) => cellUnder(centreOf(cell)))).toEqual(CELLS);
  expect(cellUnder({ x: 0, y: 0 })).toBeUndefined();
});

test.each([
  ["one cell has an outline of six corners", [cellAt(0, 0)], [6]],
  ["two cells that touch share one outline", [cellAt(0, 0), cellAt(0, 1)], [10]],
  ["a ring has an outline inside too", neighboursOf(cellAt(5, 5)), [18, 6]],
])("%s", (_rule, cells, cornerCounts) => {
  expect(outlinesOf(cells).map((corners) => corners.length)).toEqual(cornerCounts);
});

test("the wave takes nearer cells first, and has taken all by the end of the turn", () => {
  const state = stateWith([]);
  const row = range(6).map((x) => cellAt(x + 1, 20));
  const tiles = state.position.tiles.map((tile, cell) => (row.includes(cell) ? 1 : tile));
  tiles[START_CELLS[0]] = territoryOf(0);
  const scene = sceneAfter({ ...state, position: positionOf(tiles, [8, 9]) }, "1");
  const depthsAt = (progress) =>
    row.map((cell) => waveIn({ ...scene, progress }).sinking.get(cell));

  expect(depthsAt(0)).toEqual([0, 0, 0, 0, 0, 0]);
  const midway = depthsAt(0.45);
  expect(new Set(midway).size).toBe(6);
  expect(midway).toEqual(midway.toSorted((a, b) => b - a));
  expect(depthsAt(0.999)).toEqual([1, 1, 1, 1, 1, 1]);
});

test("a turn is described in words, with each colour's name and digit", () => {
  expect(view.describe(sceneAfter(stateWith(["A11B2"]), "1"))).toBe(
    "Ada floods 2 cells. Ada owns 3 cells and holds white (1); Bo owns 1 cell and holds orange (9).",
  );
});

test.each([
  [0, ["Ada owns 2 cells and holds white (1)"]],
  [
    2,
    [
      "Colour: bright red (2), in a patch of 2 cells",
      "Ada would gain 2 cells with it",
      "Bo would gain 3 cells with it",
    ],
  ],
  [6, ["Wall"]],
])("hovering over cell %i tells what it holds", (x, lines) => {
  const scene = sceneAfter(stateWith(["A122B2"]), "1");
  expect(view.inspect(scene, centreOf(cellAt(x, 0)))).toEqual([`Cell (${x}, 0)`, ...lines]);
});
