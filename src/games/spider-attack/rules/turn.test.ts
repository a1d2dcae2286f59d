import { describe, expect, test } from "vitest";
import { Random, range } from "@/engine";
import { arena, pair } from "../fixtures/arena";
import { rules } from ".";

describe("a hero", () => {
  test.each([
    ["reaches a point within 800", [3000, 3000], "3480 3640", [3480, 3640]],
    ["walks 800 towards a further one", [3000, 3000], "9000 3000", [3800, 3000]],
    ["is rounded up before the centre", [3000, 3000], "0 0", [2435, 2435]],
    ["is rounded down beyond the centre", [14630, 6000], "17630 9000", [15195, 6565]],
    ["slides along the border, walls or not", [3000, 100], "6000 -3900", [3480, 0]],
  ])("%s", (_rule, from, target, to) => {
    const { play, heroes } = arena({ heroes: { 0: from } });
    play({ 0: `MOVE ${target}` });
    expect(pair(heroes[0].position)).toEqual(to);
  });

  test("hits every spider on the map within 800 of where its walk ends, for 2 mana each", () => {
    const spiders = [
      [9800, 100],
      [9000, 500],
      [9801, 100],
      [9000, -1],
    ].map((at) => ({ at }));
    const match = arena({ league: "wood-2", mana: 0, heroes: { 0: [8200, 100] }, spiders });
    match.play({ 0: "MOVE 9000 100" });
    expect(match.spiders.map(({ health }) => health)).toEqual([28, 28, 30, 30]);
    expect(match.players[0].mana).toBe(4);
  });

  test("earns mana from a spider that is already dead", () => {
    const heroes = { 0: [9000, 4000], 3: [9000, 4000] };
    const { play, players } = arena({
      mana: 0,
      heroes,
      spiders: [{ at: [9000, 4000], health: 1 }],
    });
    play();
    expect(players.map(({ mana }) => mana)).toEqual([2, 2]);
  });

  test.each([
    ["earns no wild mana on the rim of its zone", [5000, 0], [5500, 0], 0],
    ["earns wild mana outside its zone, wherever the spider is", [5001, 0], [4500, 0], 2],
    ["earns wild mana in the opponent's zone", [14000, 8000], [14000, 8000], 2],
  ])("%s", (_rule, hero, at, wildMana) => {
    const { play, players } = arena({ heroes: { 0: hero }, spiders: [{ at }] });
    play();
    expect(players[0].wildMana).toBe(wildMana);
  });
});

describe("a spider", () => {
  test.each([
    ["walks by its velocity", [9000, 4000], [300, -200], [9300, 3800], [300, -200]],
    ["turns to the base on the zone's rim", [3400, 4000], [-400, 0], [3000, 4000], [-240, -320]],
    ["shortens its last step", [750, 0], [-400, 0], [350, 0], [-350, 0]],
    [
      "is steered off in a zone but off the map",
      [4000, 100],
      [0, -400],
      [4000, -300],
      [-282, -282],
    ],
    ["is steered off the other way there", [14000, 8900], [0, 400], [14000, 9300], [282, 282]],
  ])("%s", (_rule, at, velocity, ...expected) => {
    const { play, spiders } = arena({ spiders: [{ at, velocity }] });
    play();
    expect([spiders[0].position, spiders[0].velocity].map(pair)).toEqual(expected);
  });

  test("that comes within 300 of a base takes 1 health and is gone", () => {
    const { play, state, players } = arena({ spiders: [{ at: [700, 0], velocity: [-400, 0] }] });
    const { events } = play();
    expect([players[0].health, state.monsters]).toEqual([2, []]);
    expect(events).toEqual([{ seat: 0, text: "lets a spider through, and has 2 health left" }]);
  });

  test("that is killed is removed before it can strike", () => {
    const spiders = [{ at: [700, 0], velocity: [-400, 0], health: 2 }];
    const { play, state, players } = arena({ heroes: { 0: [700, 700] }, spiders });
    play();
    expect([players[0].health, state.monsters]).toEqual([3, []]);
  });

  test("is removed once it begins a move more than 800 off the map", () => {
    const { play, state } = arena({ spiders: [{ at: [9000, -800], velocity: [0, -1] }] });
    expect(range(2).map(() => play() && state.monsters.length)).toEqual([1, 0]);
  });
});

describe("waves", () => {
  const waveOn = (turn) => {
    const { play, state } = arena({ turn: turn - 1 });
    play();
    return state;
  };

  test("come on turn 1 and every fifth after, with 1 more health every other time", () => {
    const healths = [1, 2, 5, 6, 11, 216, 220].map((turn) => waveOn(turn).monsters[0]?.health);
    expect(healths).toEqual([10, undefined, undefined, 10, 11, 31, undefined]);
  });

  test("are two pairs of twins, numbered from 6, that do not move on their first turn", () => {
    const rows = waveOn(1).monsters.map((it) => [
      it.id,
      ...pair(it.position),
      ...pair(it.velocity),
    ]);
    expect(rows).toEqual([
      [6, 8815, -799, -227, 329],
      [7, 8815, 9799, 227, -329],
      [8, 12815, -799, 251, 311],
      [9, 4815, 9799, -251, -311],
    ]);
  });

  test("take one draw a pair up to turn 196", () => {
    const twin = new Random(0);
    twin.double();
    twin.double();
    expect(waveOn(196).random.double()).toBe(twin.double());
  });

  test("from turn 201 aim at a point near a base, with four draws a pair", () => {
    const twin = new Random(0);
    const draws = () => [twin.int(5000), twin.int(5000), twin.boolean(), twin.double()];
    expect(draws().slice(0, 3)).toEqual([1360, 948, false]);
    draws();
    const { monsters, random } = waveOn(201);
    expect(pair(monsters[0].velocity)).toEqual([-389, 91]);
    expect(random.double()).toBe(twin.double());
  });
});

describe("the end", () => {
  const striking = { 0: { at: [300, 0] }, 1: { at: [17330, 9000] } };

  function finish({ league, turn = 219, health = [3, 3], struck = [], faults }) {
    const { play, players } = arena({
      league,
      turn,
      spiders: struck.map((seat) => striking[seat]),
    });
    Object.assign(players[0], { health: health[0], wildMana: 40 });
    Object.assign(players[1], { health: health[1], wildMana: 60 });
    return play({}, faults).outcome;
  }

  test("does not come before turn 220 while nobody is out", () => {
    expect(finish({ turn: 218, health: [1, 3] })).toBeUndefined();
  });

  test.each([
    ["a fallen base loses 0 to 1", { turn: 7, health: [1, 3], struck: [0] }, [0, 1], [2, 1]],
    [
      "a fault loses, whatever the health",
      { health: [3, 1], faults: { 0: "crash" } },
      [0, 1],
      [2, 1],
    ],
    ["more health wins on turn 220", { health: [3, 2] }, [3, 2], [1, 2]],
    ["equal health is a draw in Wood 2", { league: "wood-2" }, [3, 3], [1, 1]],
    ["wild mana breaks a tie in Wood 1", { league: "wood-1" }, [40, 60], [2, 1]],
    ["wild mana breaks a tie in Bronze", {}, [40, 60], [2, 1]],
    [
      "when both bases fall, health stops at 0 and wild mana decides",
      { turn: 7, health: [1, 1], struck: [0, 1, 1] },
      [40, 60],
      [2, 1],
    ],
    [
      "two missing answers leave it to health",
      { turn: 7, health: [3, 2], faults: { 0: "timeout", 1: "timeout" } },
      [3, 2],
      [1, 2],
    ],
    [
      "a player at fault wins if the other base falls on that turn",
      { turn: 7, health: [2, 1], struck: [1], faults: { 0: "timeout" } },
      [2, 0],
      [1, 2],
    ],
  ])("%s", (_rule, setup, scores, ranks) => {
    expect(finish(setup)).toMatchObject({ scores, ranks });
  });

  test("losing the base is a cause and not a fault", () => {
    expect(finish({ health: [1, 3], struck: [0] })).toMatchObject({
      faults: [null, null],
      causes: ["lost the base", null],
    });
  });
});

test("a frame is not changed by later turns", () => {
  const { play, state } = arena({ spiders: [{ at: [1800, 1500], velocity: [-300, -200] }] });
  play({ 0: "SPELL CONTROL 6 0 0" });
  const frame = rules.frame(state);
  const copy = structuredClone(frame);
  play({ 0: "SPELL CONTROL 6 9 9", 1: "SPELL WIND 9000 0", 2: "MOVE 0 0 hi" });
  expect(frame).toEqual(copy);
});
