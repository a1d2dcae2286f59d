import { expect, test } from "vitest";
import { mixedRandom } from "@/engine";
import { startState, stateWith } from "../fixtures/boards";
import { flood, legalColours, scoresOf } from "../position";
import { afterTaking, coloursToTake, forecastOf } from "./forecast";
import { patchesOf } from "./patches";
import { searchTheRace } from "./search";

/** By patch: 1 where the mover is nearer, -1 where the rival is, and 0 for a tie. */
function leaders({ mover, rival }) {
  return mover.moves.map((moves, index) => Math.sign(rival.moves[index] - moves));
}

/** The result for the player to move under best play, from trying every line: 1, 0 or -1. */
function solve(position, seat) {
  const colours = legalColours(position, seat);
  const scores = scoresOf(position);
  if (colours.length === 0) return Math.sign(scores[seat] - scores[1 - seat]);
  return Math.max(...colours.map((colour) => 0 - solve(flood(position, seat, colour), 1 - seat)));
}

test("a patch is the joined cells of one colour, and knows each patch that it touches", () => {
  const patches = patchesOf(stateWith(["A112#1", "12"]).position.tiles);
  const described = patches.map(({ colour, cells, neighbours }) => [
    colour,
    cells.length,
    neighbours.map(({ index }) => index),
  ]);
  expect(described).toEqual([
    [1, 3, [1, 3]],
    [2, 1, [0]],
    [1, 1, []],
    [2, 1, [0]],
  ]);
});

test.each(["none", "whirlpool"])("a forecast keeps up with a whole game, walls: %s", (walls) => {
  const random = mixedRandom(1);
  let { position } = startState({ walls });
  const patches = patchesOf(position.tiles);
  let forecast = forecastOf(position);
  for (let seat = 0; legalColours(position, seat).length > 0; seat = 1 - seat) {
    const scores = scoresOf(position);
    expect(coloursToTake(forecast)).toEqual(legalColours(position, seat));
    expect(forecast.cellLead === scores[seat] - scores[1 - seat]).toBe(true);
    if (seat === 0) {
      const isLeft = (_, index) =>
        position.tiles[patches[index].cells[0]] === patches[index].colour;
      expect(leaders(forecast).filter(isLeft)).toEqual(leaders(forecastOf(position)));
    }
    const colour = random.pick(legalColours(position, seat));
    position = flood(position, seat, colour);
    forecast = afterTaking(forecast, colour);
  }
  expect(coloursToTake(forecast)).toEqual([]);
});

test("the champion plays a short ending as well as a search of every line", () => {
  const random = mixedRandom(1);
  const tiles = (count) => Array.from({ length: count }, () => random.pick([1, 2, 3])).join("");
  let decisions = 0;
  for (let board = 0; board < 60; board++) {
    const { position } = stateWith([`A${tiles(2)}`, `${tiles(3)}B`]);
    const legal = legalColours(position, 0);
    const resultOf = (colour) => 0 - solve(flood(position, 0, colour), 1);
    const results = legal.map(resultOf);
    expect(resultOf(searchTheRace({ position, legal, random }))).toBe(Math.max(...results));
    if (new Set(results).size > 1) decisions += 1;
  }
  expect(decisions).toBeGreaterThan(5);
});
