import path from "node:path";
import { build } from "esbuild";
import { expect } from "vitest";
import { houseBotSource } from "@/catalogue/built-in";
import { findGame } from "@/games";
import { kitOf, pythonSource, workersFor } from "./playing";

const GAME = findGame("crystal-rush");

/** It waits for some turns, and then talks nonsense or quits, as its first input decides. */
const QUITTER = pythonSource(`input()
for turn in range(9):
    rows = [input() for _ in range(17)]
    entities = [input() for _ in range(int(rows[-1].split()[0]))]
    print("\\n".join(["WAIT"] * 5))
if sum(map(ord, "".join(entities))) % 2: print("\\n".join(["DANCE"] * 5)); [*iter(input, None)]`);

const PAIRS = [
  ["baroness", "fuse"],
  ["pebble", "hermit"],
  ["gusto", "magpie"],
  ["skimmer", "baroness"],
].map((names) => names.map((name) => houseBotSource(GAME, name)));

async function wrappedRules() {
  const { outputFiles } = await build({
    entryPoints: [path.join(import.meta.dirname, "crystal-rush-referee.ts")],
    bundle: true,
    write: false,
    alias: { "@": "./src" },
  });
  const game = { id: "wrapped", seats: [2], referee: "referee.js" };
  return kitOf({ "game.json": JSON.stringify(game), "referee.js": outputFiles[0].text });
}

function gistOf({ replay: { result, turns } }) {
  const { scores, ranks, reason, faults } = result;
  return {
    scores,
    ranks,
    reason,
    faults: faults.map((fault) => fault && [fault.kind, fault.turn]),
    answers: turns.map((replies) => replies.map(({ lines }) => lines)),
  };
}

/** Plays each seed under the built-in rules and under the same rules as a pack's referee. */
export async function expectWrappedRulesToAgree(seeds) {
  const play = workersFor(await wrappedRules());
  const lineups = [...PAIRS, [PAIRS[0][0], QUITTER]];
  const results = new Set();
  for (const [index, seed] of seeds.entries()) {
    const bots = lineups[index % lineups.length];
    const builtIn = await play(bots, { seed, game: GAME.id, rulesVersion: 1, referee: undefined });
    const wrapped = await play(bots, { seed });
    expect([builtIn.replay.format, wrapped.replay.format]).toEqual([1, 2]);
    expect(gistOf(wrapped), `seed ${seed}`).toEqual(gistOf(builtIn));
    results.add(`${builtIn.replay.result.scores}`);
  }
  expect(results.size).toBeGreaterThan(seeds.length / 2);
}
