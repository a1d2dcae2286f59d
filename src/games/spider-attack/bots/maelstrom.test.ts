import { describe, expect, test } from "vitest";
import { botAtPlay } from "../fixtures/bot-at-play";
import { maelstrom } from "./maelstrom";
import { tracker } from "./tracking";

const spellsIn = (turns) => turns.map((lines) => lines.join().match(/(?<=SPELL )\w+/g) ?? []);

describe("the raiders", () => {
  const raid = (at, spider, mana = 130) =>
    botAtPlay(maelstrom(), { mana, heroes: { 1: at, 2: at }, spiders: [spider] });

  test("blow together at a spider that is two winds from the base", () => {
    const { playTurns, players } = raid([13000, 7000], { at: [13500, 7900] });
    expect(spellsIn(playTurns(1))).toEqual([["WIND", "WIND"]]);
    expect(players[1].health).toBe(2);
  });

  test("pass in one that is three winds away, and then fire", () => {
    const { playTurns, players } = raid([12100, 8000], { at: [11000, 7800] });
    expect(spellsIn(playTurns(2))).toEqual([["WIND"], ["WIND", "WIND"]]);
    expect(players[1].health).toBe(2);
  });

  test("turn one round that is walking away", () => {
    const { playTurns, players } = raid([11500, 7500], { at: [10000, 7500], velocity: [-400, 0] });
    expect(spellsIn(playTurns(8)).flat().slice(0, 4)).toEqual(["CONTROL", "WIND", "WIND", "WIND"]);
    expect(players[1].health).toBe(2);
  });

  test("hold their fire until there is mana for the whole raid", () => {
    expect(spellsIn(raid([13000, 7000], { at: [13500, 7900] }, 129).playTurns(1))).toEqual([[]]);
  });
});

describe("the keeper", () => {
  test.each([
    ["hits a spider that it has time to kill", [1200, 0], 4, [16000, 8000], []],
    ["blows away one that would walk in alive", [1200, 0], 5, [16000, 8000], ["WIND"]],
    ["hits a tough one while it is still far out", [2400, 0], 30, [16000, 8000], []],
    ["blows first if an opponent could blow it in", [2400, 0], 30, [3400, 0], ["WIND"]],
  ])("%s", (_rule, at, health, opponent, spells) => {
    const { playTurns } = botAtPlay(maelstrom(), {
      mana: 50,
      heroes: { 0: [1800, 500], 3: opponent },
      spiders: [{ at, velocity: [-400, 0], health }],
    });
    expect(spellsIn(playTurns(1))).toEqual([spells]);
  });
});

test("a hero stands where it hits two spiders at once", () => {
  const { playTurns, spiders } = botAtPlay(maelstrom(), {
    mana: 0,
    heroes: { 1: [9000, 2000] },
    spiders: [{ at: [8300, 2500] }, { at: [9700, 2500] }],
  });
  playTurns(1);
  expect(spiders.map(({ health }) => health)).toEqual([28, 28]);
});

test("a spider and its twin are followed through the fog, until they fail to show", () => {
  const track = tracker();
  const placesSeenFrom = (hero, spiders = []) =>
    track({ heroes: [hero], spiders }).map(({ id, x, y }) => [id, x, y]);
  const spider = { id: 6, x: 8000, y: 1000, velocity: { x: 0, y: 400 }, threatens: "nobody" };
  placesSeenFrom({ x: 8000, y: 0 }, [spider]);
  expect(placesSeenFrom({ x: 0, y: 0 })).toEqual([
    [6, 8000, 1400],
    [7, 9630, 7600],
  ]);
  expect(placesSeenFrom({ x: 9000, y: 7000 })).toEqual([[6, 8000, 1800]]);
});
