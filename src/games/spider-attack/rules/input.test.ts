import { describe, expect, test } from "vitest";
import { arena } from "../fixtures/arena";

describe("the input", () => {
  test("begins, on the first turn only, with the player's base and the number of heroes", () => {
    const { input, play } = arena({ league: "wood-2", turn: 0, mana: 0 });
    expect(input(0)).toMatch(/^0 0\n3\n3 0\n/);
    expect(input(1)).toBe(`17630 9000
3
3 0
3 0
6
0 2 1131 1131 0 0 -1 -1 -1 -1 -1
1 2 1414 849 0 0 -1 -1 -1 -1 -1
2 2 849 1414 0 0 -1 -1 -1 -1 -1
3 1 16499 7869 0 0 -1 -1 -1 -1 -1
4 1 16216 8151 0 0 -1 -1 -1 -1 -1
5 1 16781 7586 0 0 -1 -1 -1 -1 -1
`);
    play();
    expect(input(1)).toMatch(/^3 0\n3 0\n6\n/);
  });

  test("gives the reader's health and mana and then the opponent's, fog or not", () => {
    const { input, players } = arena();
    Object.assign(players[1], { health: 2, mana: 14 });
    expect([input(0).slice(0, 11), input(1).slice(0, 11)]).toEqual([
      "3 100\n2 14\n",
      "2 14\n3 100\n",
    ]);
  });

  test("drops the fractions of a velocity, and never writes -0", () => {
    const { lineOf } = arena({ spiders: [{ at: [5500, 900], velocity: [-0.7, 399.9] }] });
    expect(lineOf(6)).toBe("6 0 5500 900 0 0 30 0 399 0 0");
  });
});

describe("sight", () => {
  test.each([
    ["without fog, all the map is seen", "wood-2", [17630, 0], true],
    ["even without fog, nothing off the map is", "wood-2", [9000, -1], false],
    ["a base sees exactly 6000", "wood-1", [6000, 0], true],
    ["a base sees no further", "wood-1", [6001, 0], false],
    ["a hero sees exactly 2200", "bronze", [11200, 1000], true],
    ["a hero sees no further", "bronze", [11201, 1000], false],
    ["a hero does not see off the map", "bronze", [9000, -1], false],
  ])("%s", (_rule, league, at, isSeen) => {
    const { lineOf } = arena({ league, heroes: { 0: [9000, 1000] }, spiders: [{ at }] });
    expect(lineOf(6) !== undefined).toBe(isSeen);
  });

  test("fog hides opposing heroes as it does spiders, and never one's own", () => {
    const { lineOf } = arena({ heroes: { 3: [5000, 3000] } });
    expect([3, 4].map((id) => lineOf(id, 0) !== undefined)).toEqual([true, false]);
    expect([0, 3].map((id) => lineOf(id, 1) !== undefined)).toEqual([false, true]);
  });
});

describe("the forecast", () => {
  const forecastOf = (line) => line.slice(-3);

  test.each([
    ["a spider in a zone is near that base", [3000, 4000], [-240, -320], "1 1", "1 2"],
    ["a course into a zone threatens that base", [9000, 8000], [400, 0], "0 2", "0 1"],
    ["a course off the map threatens nobody", [9000, 8000], [0, 400], "0 0", "0 0"],
    [
      "a course into a zone's part off the map is harmless",
      [5200, 100],
      [-350, -190],
      "0 0",
      "0 0",
    ],
    ["a spider at rest is harmless, even in a zone", [3000, 3000], [0, 0], "0 0", "0 0"],
    ["a course that stalls is harmless", [8000, 1000], [-0.5, 0], "0 0", "0 0"],
  ])("%s", (_rule, at, velocity, ...bySeat) => {
    const { lineOf } = arena({ league: "wood-2", spiders: [{ at, velocity }] });
    expect([lineOf(6, 0), lineOf(6, 1)].map(forecastOf)).toEqual(bySeat);
  });

  test("is made again after a WIND", () => {
    const spiders = [{ at: [7000, 5500], velocity: [-400, 0] }];
    const { lineOf, play } = arena({ heroes: { 0: [7000, 4500] }, spiders });
    expect(forecastOf(lineOf(6))).toBe("0 0");
    play({ 0: "SPELL WIND 7000 0" });
    expect(forecastOf(lineOf(6))).toBe("0 1");
  });

  test("follows a controlled spider's orders", () => {
    const spiders = [{ at: [7000, 3000], velocity: [0, 400] }];
    const { lineOf, play } = arena({ heroes: { 0: [7000, 4500] }, spiders });
    play({ 0: "SPELL CONTROL 6 0 3400" });
    expect(lineOf(6)).toBe("6 0 7000 3400 0 1 30 -400 0 0 1");
  });

  test("stays harmless for a spider that was sent to its own spot, though it walks on", () => {
    const spiders = [{ at: [7000, 3000], velocity: [-400, 0] }];
    const { lineOf, play } = arena({ heroes: { 0: [7000, 4500] }, spiders });
    const lines = [{ 0: "SPELL CONTROL 6 6600 3000" }, {}, {}].map(
      (turn) => play(turn) && lineOf(6),
    );
    expect(lines).toEqual([
      "6 0 6600 3000 0 1 30 -400 0 0 0",
      "6 0 6600 3000 0 0 30 -400 0 0 0",
      "6 0 6200 3000 0 0 30 -400 0 0 0",
    ]);
  });
});
