import fs from "node:fs";
import { expect, test } from "vitest";
import { at, currentRules, mapAttributes, playThrough, range, sum } from "@/engine";
import { findGame, GAMES } from "@/games";
import { LAYOUTS } from "@/games/hex-flood/walls/layouts";
import { cellAt } from "@/games/tron/grid";
import { stateFrom } from "@/games/tron/rules/setup";

const stored = (id) => JSON.parse(fs.readFileSync(`src/games/${id}/fixtures/stored.replay.json`));
const mapOf = (id, changes = {}) => mapAttributes({ ...stored(id), ...changes }, GAMES);
const played = (id) => playThrough(findGame(id), stored(id));

test.each(GAMES.map(({ id }) => id))("the maps of %s differ in what the docs list", (id) => {
  const maps = range(5).map((seed) => mapOf(id, { seed: `${seed}`, league: "bronze" }));
  expect(new Set(maps.map((map) => JSON.stringify(map))).size).toBeGreaterThan(1);
  const docs = fs.readFileSync("docs/bots.md", "utf8");
  for (const key of maps.flatMap(Object.keys)) expect(docs).toContain(`\`${key}\``);
});

test("Crystal Rush counts the ore of the first frame", () => {
  const [{ ore }] = played("crystal-rush").frames;
  expect(mapOf("crystal-rush")).toMatchObject({
    ore: sum(ore),
    oreCells: ore.filter(Boolean).length,
    nearOre: sum(ore.filter((_, index) => index % 30 < 10)),
  });
});

test("Tron tells of a wall between the starts, and of the room on each side", () => {
  const wall = range(100).map((row) => cellAt(row, 10));
  const { map } = currentRules(findGame("tron"));
  expect(map(stateFrom([cellAt(0, 0), cellAt(5, 20)], wall))).toEqual({
    walls: 100,
    startDistance: 25,
    canMeet: 0,
    imbalance: 8900 - 1000,
  });
  expect(map(stateFrom([cellAt(0, 0), cellAt(99, 99)], []))).toMatchObject({
    canMeet: 1,
    imbalance: 0,
  });
});

test("Hex Flood names the layout that a seed picked", () => {
  const under = (walls, seed) => mapOf("hex-flood", { options: { walls }, seed: `${seed}` });
  for (const seed of range(12)) {
    const picked = under("random", seed);
    expect(under(picked.layout, seed)).toEqual(picked);
  }
  expect(under("none", 1)).toMatchObject({ layout: "none", walls: 0, startDistance: 56 });
  expect(under(at([...LAYOUTS.values()], 0), 1).layout).toBe("custom");
});

test("Tetris counts the pieces that are then dealt", () => {
  const rules = currentRules(findGame("tetris"));
  const setup = { league: "bronze", seed: "5", options: { rows: 50 }, seats: 1 };
  const state = rules.start(setup);
  const letters = range(100).map(() => {
    const { letter } = state.coming;
    state.wells = rules.start(setup).wells;
    rules.playTurn(state, [{ ms: 0, lines: [""] }]);
    return letter;
  });
  expect(mapOf("tetris", setup)).toMatchObject({
    rows: 50,
    iPieces: letters.filter((letter) => letter === "I").length,
    szPieces: letters.filter((letter) => "SZ".includes(letter)).length,
  });
});

test("Spider Attack foresees the first monster in a base's zone", () => {
  const rules = currentRules(findGame("spider-attack"));
  const isInZone = ({ position: { x, y } }) => Math.hypot(x, y) <= 5000;
  for (const seed of ["1", "2", "3"]) {
    const state = rules.start({ league: "bronze", seed, options: {}, seats: 2 });
    const waiting = { ms: 0, lines: ["WAIT", "WAIT", "WAIT"] };
    while (!state.monsters.some(isInZone)) rules.playTurn(state, [waiting, waiting]);
    expect(mapOf("spider-attack", { seed }).firstThreatTurn).toBe(state.turn);
  }
});
