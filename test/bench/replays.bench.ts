import { expect, test } from "vitest";
import { houseBotSource } from "@/catalogue/built-in";
import { range, sum } from "@/engine";
import { findGame } from "@/games";
import { programOf } from "@/runner/source";
import { pack } from "@/server/matches/replays";
import { openQueue } from "../runner/harness";
import { report } from "./figures";

const MATCHES = 20;

// A strong boss against itself gives long matches in which every unit has something to do.
test.for([
  ["crystal-rush", "baroness"],
  ["spider-attack", "trident"],
])("the size of a stored replay of %s", async ([id, name]) => {
  const game = findGame(id);
  const boss = houseBotSource(game, name, "bronze");
  const queue = openQueue({ workers: 2, loadSource: () => boss });
  const job = { kind: "match", game: id, league: "bronze", programs: [boss, boss].map(programOf) };
  const results = await Promise.all(
    range(MATCHES).map((seed) => queue.play({ ...job, seed: `${seed}` })),
  );
  expect(results.flatMap(({ replay }) => replay.result.faults).filter(Boolean)).toEqual([]);
  const figure = sum(results.map(({ replay }) => pack(replay).length)) / MATCHES / 1000;
  report(`A stored ${game.name} replay`, { figure, baseline: 10, unit: "KB", atMost: 1 });
});
