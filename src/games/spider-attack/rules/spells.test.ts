import { describe, expect, test } from "vitest";
import { range } from "@/engine";
import { arena, pair } from "../fixtures/arena";

const MIDFIELD = { 0: [9000, 4000], 1: [9000, 4000], 2: [9000, 4000], 3: [9000, 5000] };
const midfield = (setup) => arena({ heroes: MIDFIELD, spiders: [{ at: [10000, 4000] }], ...setup });
const spellsCast = ({ state }) => state.log.casts.map(({ spell, hero }) => `${spell} ${hero}`);

describe("mana", () => {
  test.each([
    [9, []],
    [10, ["CONTROL 2"]],
    [20, ["CONTROL 2", "SHIELD 1"]],
    [30, ["CONTROL 2", "SHIELD 1", "WIND 0"]],
  ])("goes to CONTROL, then SHIELD, then WIND: %i buys %j", (mana, expected) => {
    const match = midfield({ mana });
    const report = match.play({
      0: "SPELL WIND 0 0",
      1: "SPELL SHIELD 1",
      2: "SPELL CONTROL 6 0 0",
    });
    expect([spellsCast(match), report.outcome]).toEqual([expected, undefined]);
  });

  test("goes to the lower id among spells of one kind", () => {
    const match = midfield({ mana: 10 });
    match.play({ 1: "SPELL SHIELD 1", 2: "SPELL SHIELD 2" });
    expect(spellsCast(match)).toEqual(["SHIELD 1"]);
  });

  test("cannot be spent on the turn that earns it, and spending leaves wild mana alone", () => {
    const match = midfield({ mana: 8, spiders: [{ at: [9000, 4000] }] });
    match.play({ 0: "SPELL WIND 0 0" });
    expect(spellsCast(match)).toEqual([]);
    match.play({ 0: "SPELL WIND 0 0" });
    expect(match.players[0]).toMatchObject({ mana: 10, wildMana: 12 });
  });
});

describe.each(["SPELL SHIELD 6", "SPELL CONTROL 6 0 0"])("%s", (line) => {
  test.each([
    ["costs 10 on a target at exactly 2200", [{ at: [11200, 1000] }], 90],
    ["is free on a target out of range", [{ at: [11201, 1000] }], 100],
    ["is free on a target off the map", [{ at: [9000, -1] }], 100],
    ["is free on a target that does not exist", [], 100],
  ])("%s", (_rule, spiders, mana) => {
    const { play, players } = arena({ heroes: { 0: [9000, 1000] }, spiders });
    play({ 0: line });
    expect(players[0].mana).toBe(mana);
  });

  test("is paid for and wasted on a shielded target", () => {
    const { play, players, spiders } = midfield();
    play({ 3: "SPELL SHIELD 6" });
    play({ 0: line });
    expect([players[0].mana, spiders[0].shield, spiders[0].orders]).toEqual([90, 11, []]);
  });
});

describe("a shield", () => {
  test("shows 12 down to 1, and protects on just those turns", () => {
    const { play, heroes } = arena({ mana: 1000, heroes: { 0: [9000, 4000], 3: [9000, 5000] } });
    play({ 0: "SPELL SHIELD 0" });
    const turns = range(13).map(() => {
      const { shield } = heroes[0];
      play({ 3: "SPELL CONTROL 0 0 0" });
      return [shield, heroes[0].orders.length];
    });
    expect(turns).toEqual([...range(12).map((turn) => [12 - turn, 0]), [0, 1]]);
  });

  test("stops no CONTROL or WIND on the turn it is cast, and a second adds nothing", () => {
    const { play, spiders, players } = midfield();
    play({
      0: "SPELL SHIELD 6",
      1: "SPELL SHIELD 6",
      2: "SPELL WIND 9999 4000",
      3: "SPELL CONTROL 6 0 0",
    });
    expect(spiders[0]).toMatchObject({
      shield: 12,
      position: { x: 12200 },
      orders: [{ x: 0, y: 0 }],
    });
    expect(players[0].mana).toBe(70);
  });

  test("stops a later WIND, but no hit", () => {
    const { play, spiders } = midfield();
    play({ 0: "SPELL SHIELD 6" });
    play({ 0: "SPELL WIND 0 0", 1: "MOVE 10000 4000" });
    expect(spiders[0]).toMatchObject({ health: 28, position: { x: 10000, y: 4000 } });
  });
});

describe("CONTROL", () => {
  test("moves a hero on the next turn only, in place of its command", () => {
    const { play, heroes, lineOf } = midfield();
    play({ 0: "SPELL CONTROL 3 0 5000" });
    expect(lineOf(3)).toBe("3 2 9000 5000 0 1 -1 -1 -1 -1 -1");
    const xs = range(2).map(() => play({ 3: "MOVE 17000 5000" }) && heroes[3].position.x);
    expect(xs).toEqual([8200, 9000]);
  });

  test("takes the average of several orders, and a spider keeps the heading at full speed", () => {
    const { play, spiders } = midfield();
    play({ 0: "SPELL CONTROL 6 17000 4000", 3: "SPELL CONTROL 6 10000 0" });
    const path = range(2).map(() => play() && pair(spiders[0].position));
    expect(path).toEqual([
      [10200, 3800],
      [10482, 3518],
    ]);
  });

  test("loses its step to a WIND", () => {
    const { play, spiders } = midfield();
    play({ 0: "SPELL CONTROL 6 10000 0" });
    play({ 0: "SPELL WIND 9999 4000" });
    expect(pair(spiders[0].position)).toEqual([12200, 4000]);
  });

  test.each([
    ["keeps a spider on the map", [9000, 100], [0, 0], "12000 -3900", [9240, 0]],
    ["pulls back one that has just left", [9000, 100], [0, -400], "17000 -300", [9400, 0]],
    ["stops one at a wall", [5100, 160], [0, 0], "2100 -3840", [4980, 0]],
  ])("%s", (_rule, at, velocity, target, expected) => {
    const { play, spiders } = arena({ heroes: { 0: [at[0], 1500] }, spiders: [{ at, velocity }] });
    play({ 0: `SPELL CONTROL 6 ${target}` });
    play();
    expect(pair(spiders[0].position)).toEqual(expected);
  });
});
