import { expect, test } from "vitest";
import { leagueRules, range } from "@/engine";
import { hexFlood } from "..";
import { answer, startState } from "../fixtures/boards";
import { CELLS, cellAt, neighboursOf, START_CELLS } from "../grid";
import { legalColours } from "../position";
import { COLOURS, territoryOf, WALL } from "../tiles";
import { LAYOUTS } from "../walls/layouts";

const SEEDS = range(200).map(String);
const POSITIONS = SEEDS.map((seed) => startState({ seed }).position);

function wallsOf(setup) {
  const { tiles } = startState(setup).position;
  return CELLS.filter((cell) => tiles[cell] === WALL).join();
}

function layoutsPlayedIn(league) {
  const { walls } = leagueRules(hexFlood, league).options;
  return new Set(SEEDS.slice(0, 60).map((seed) => wallsOf({ seed, walls })));
}

test("player 1 owns the bottom-left cell and player 2 the top-right cell, and no other", () => {
  const { tiles, players } = startState().position;
  expect(tiles[cellAt(0, 20)]).toBe(territoryOf(0));
  expect(tiles[cellAt(46, 0)]).toBe(territoryOf(1));
  expect(players.map(({ cellCount }) => cellCount)).toEqual([1, 1]);
});

test("each of the nine colours is equally likely", () => {
  const tiles = POSITIONS.flatMap((position) => [...position.tiles]);
  for (const colour of COLOURS) {
    expect(tiles.filter((tile) => tile === colour).length / tiles.length).toBeCloseTo(1 / 9, 2);
  }
});

test.each([
  ["the next cell", (cell) => cell + 1],
  ["its mirror", (cell) => 976 - cell],
])("a cell's colour is independent of %s", (_other, otherOf) => {
  const alike = POSITIONS.flatMap(({ tiles }) =>
    range(480).map((cell) => tiles[cell] === tiles[otherOf(cell)]),
  );
  expect(alike.filter(Boolean).length / alike.length).toBeCloseTo(1 / 9, 2);
});

test("the two start colours differ", () => {
  for (const { players } of POSITIONS) expect(players[0].colour).not.toBe(players[1].colour);
});

test("a start cell, whose colour is the player's, and its neighbours show three colours", () => {
  for (const { tiles, players } of POSITIONS) {
    for (const [seat, cell] of START_CELLS.entries()) {
      const around = neighboursOf(cell).map((other) => tiles[other]);
      expect(new Set([players[seat].colour, ...around]).size).toBe(3);
    }
  }
});

test("both players have a first move, whatever player 1 picks", () => {
  for (const [index, seed] of SEEDS.entries()) {
    const choices = legalColours(POSITIONS[index], 0);
    expect(choices).not.toEqual([]);
    for (const colour of choices) {
      expect(answer(startState({ seed }), String(colour)).outcome).toBeUndefined();
    }
  }
});

test("the seed decides the board", () => {
  expect(startState({ seed: "7" }).position).toEqual(POSITIONS[7]);
  expect(POSITIONS[8].tiles).not.toEqual(POSITIONS[7].tiles);
});

test("wood-2 has no walls", () => {
  expect(layoutsPlayedIn("wood-2")).toEqual(new Set([""]));
});

test("wood-1 has one fixed layout", () => {
  expect(layoutsPlayedIn("wood-1")).toEqual(new Set([wallsOf({ walls: "islands" })]));
});

test.each(["bronze", "legend"])("in %s the seed picks one of six layouts", (league) => {
  const published = new Set([...LAYOUTS.keys()].map((walls) => wallsOf({ walls })));
  expect(published.size).toBe(6);
  expect(layoutsPlayedIn(league)).toEqual(published);
});

test("a layout drawn in full gives the board that its name does", () => {
  const drawn = startState({ walls: LAYOUTS.get("citadel") });
  expect(drawn).toEqual(startState({ walls: "citadel" }));
});

test("a match can't start on walls that are neither named nor drawn", () => {
  expect(() => startState({ walls: "constructor" })).toThrow("walls are damaged");
});
