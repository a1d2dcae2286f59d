import { describe, expect, test } from "vitest";
import { Random } from "@/engine";
import { arena, pair, point } from "../fixtures/arena";
import { truncated } from "../geometry";
import { wallStop } from "./walls";

const positionsOf = (entities) => entities.map(({ position }) => pair(position));

describe("WIND", () => {
  test("pushes spiders within 1280 by 2200, in place of their step, and keeps their velocity", () => {
    const spiders = [10280, 10281].map((x) => ({ at: [x, 4000], velocity: [400, 0] }));
    const match = arena({ league: "wood-1", heroes: { 0: [9000, 4000] }, spiders });
    match.play({ 0: "SPELL WIND 9000 4001" });
    expect(positionsOf(match.spiders)).toEqual([
      [10280, 6200],
      [10681, 4000],
    ]);
    expect(pair(match.spiders[0].velocity)).toEqual([400, 0]);
  });

  test("catches opposing heroes where their walk ends, and never the caster's side", () => {
    const { play, heroes } = arena({
      heroes: { 0: [9000, 4000], 1: [9100, 4000], 3: [11000, 4000] },
    });
    play({ 0: "SPELL WIND 9000 0", 3: "MOVE 0 4000" });
    expect(positionsOf([heroes[1], heroes[3]])).toEqual([
      [9100, 4000],
      [10200, 1800],
    ]);
  });

  test("adds up, and is all worked out before anything moves", () => {
    const heroes = { 0: [9000, 4000], 3: [9500, 4000] };
    const match = arena({ heroes, spiders: [{ at: [9200, 4000] }] });
    match.play({ 0: "SPELL WIND 17000 4000", 3: "SPELL WIND 9500 9000" });
    expect(positionsOf([match.heroes[0], match.heroes[3], match.spiders[0]])).toEqual([
      [9000, 6200],
      [11700, 4000],
      [11400, 6200],
    ]);
  });

  test("is paid for when it catches nothing", () => {
    const { play, players } = arena();
    play({ 0: "SPELL WIND 0 0" });
    expect(players[0].mana).toBe(90);
  });

  test("aimed at the caster holds a spider still", () => {
    const spiders = [{ at: [9500, 4000], velocity: [400, 0] }];
    const match = arena({ heroes: { 0: [9000, 4000] }, spiders });
    match.play({ 0: "SPELL WIND 9000 4000" });
    expect(positionsOf(match.spiders)).toEqual([[9500, 4000]]);
  });

  test.each([
    ["blows a spider off the map but keeps a hero on it", [7980, 1360], [9300, -400], [9300, 0]],
    ["stops both at a wall", [3000, 100], [3075, 0], [3075, 0]],
  ])("%s", (_rule, at, spider, hero) => {
    const match = arena({ heroes: { 0: at, 3: at }, spiders: [{ at }] });
    match.play({ 0: `SPELL WIND ${at[0] + 3} ${at[1] - 4}` });
    expect(positionsOf([match.spiders[0], match.heroes[3]])).toEqual([spider, hero]);
  });

  test("can blow a spider straight into a base", () => {
    const { play, players } = arena({ heroes: { 3: [2400, 0] }, spiders: [{ at: [2400, 0] }] });
    play({ 3: "SPELL WIND 0 0" });
    expect(players[0].health).toBe(2);
  });
});

test.each([
  ["the top wall stops a path", [1000, 100], [1200, -100], [1100, 0]],
  ["the left wall stops a path", [100, 4900], [-100, 5100], [0, 5000]],
  ["the bottom wall stops a path", [12530, 8900], [12730, 9100], [12630, 9000]],
  ["the right wall stops a path", [17530, 5000], [17730, 5000], [17630, 5000]],
  ["a path past a corner stops at the wall that it crosses", [100, 300], [-300, -100], [0, 200]],
  ["there is no wall beyond a zone", [4902, 100], [5102, -100], undefined],
  ["a wall lets a path onto the map", [1000, -100], [1000, 100], undefined],
])("%s", (_rule, from, to, stop) => {
  expect(wallStop(point(from), point(to))).toEqual(stop && point(stop));
});

test("a crossing that rounding puts a hair off the wall is no crossing", () => {
  const from = { x: 14008, y: 8900 };
  expect(wallStop(from, { x: 14275, y: 9197 })).toEqual({ x: 14097, y: 9000 });
  expect(wallStop(from, { x: 14275.88414960655, y: 9197.048956216942 })).toBeUndefined();
});

describe("an ejection", () => {
  const velocitiesOf = ({ spiders }) => spiders.map(({ velocity }) => pair(truncated(velocity)));
  const drawsMade = ({ state }) => {
    const [next, twin] = [state.random.double(), new Random(0)];
    return [0, 1, 2, 3].find(() => twin.double() === next);
  };

  test("goes by ascending id, and a mirror image takes the opposite heading without a draw", () => {
    const match = arena({
      heroes: { 1: [3000, 3900], 0: [4900, 2000], 3: [14630, 6000] },
      spiders: [{ at: [3000, 3000] }, { at: [4000, 2300] }, { at: [14630, 6000] }],
    });
    match.play({ 1: "SPELL WIND 9000 3900", 0: "SPELL WIND 4900 9000", 3: "SPELL WIND 0 6000" });
    expect(positionsOf(match.spiders)).toEqual([
      [5200, 3000],
      [4000, 4500],
      [12430, 6000],
    ]);
    expect(velocitiesOf(match)).toEqual([
      [-47, -397],
      [23, 399],
      [47, 397],
    ]);
    expect(drawsMade(match)).toBe(2);
  });

  test("to a point already drawn for takes the opposite of the first heading", () => {
    const spiders = [0, 1, 2].map(() => ({ at: [3000, 3000] }));
    const match = arena({ heroes: { 0: [3000, 3000] }, spiders });
    match.play({ 0: "SPELL WIND 9000 3000" });
    expect(velocitiesOf(match).map(([x]) => x)).toEqual([-47, 47, 47]);
    expect(drawsMade(match)).toBe(1);
  });

  test("leaves fractions in the velocity, which move the spider", () => {
    const match = arena({ heroes: { 0: [14630, 6000] }, spiders: [{ at: [14630, 6000] }] });
    match.play({ 0: "SPELL WIND 0 6000" });
    match.play();
    expect(positionsOf(match.spiders)).toEqual([[12430 - 48, 6000 - 398]]);
  });

  test.each([
    ["draws even for a dead spider", { at: [3000, 3000], health: 2 }, "9000 3000", 1],
    ["is not a push within a zone", { at: [1000, 3000] }, "9000 3000", 0],
    ["is not a push that a wall stops", { at: [4800, 100] }, "5800 -900", 0],
    ["is not a push from outside a zone", { at: [6000, 3000] }, "9000 3000", 0],
  ])("%s", (_rule, spider, target, draws) => {
    const match = arena({ heroes: { 0: spider.at }, spiders: [spider] });
    match.play({ 0: `SPELL WIND ${target}` });
    expect(drawsMade(match)).toBe(draws);
  });
});
