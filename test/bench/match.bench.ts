import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { playThrough, range } from "@/engine";
import { findGame } from "@/games";
import { pinningFor } from "@/queue/cores";
import { planBot } from "@/runner/bots/plans";
import { programOf } from "@/runner/source";
import { cacheFolder, dataFolder, matchOf, openQueue } from "../runner/harness";
import { GAME, IDLE_SOURCE, interleaved, report } from "./figures";

const MATCHES = 10;
const IDLE = programOf(IDLE_SOURCE);

async function startFloor(replay) {
  const outfile = path.join(dataFolder, "floor.mjs");
  const entryPoints = [path.join(import.meta.dirname, "floor.ts")];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    alias: { "@": "./src" },
  });
  const [program, ...args] = [...pinningFor(0), process.execPath, outfile];
  const driver = spawn(program, args, { detached: true, stdio: ["ignore", 1, 2, "ipc"] });
  onTestFinished(() => driver.kill());
  const { launch } = await planBot(
    IDLE,
    768,
    { cacheFolder, sandbox: true },
    async () => IDLE_SOURCE,
  );
  const prompts = playThrough(findGame(GAME), replay).prompts.flat();
  return async () => {
    driver.send({ plan: launch, prompts, matches: MATCHES });
    return (await once(driver, "message"))[0];
  };
}

test("a match's whole path, against the floor", async () => {
  const queue = openQueue({ sandbox: true, loadSource: () => IDLE_SOURCE });
  const play = (seed) => queue.play({ ...matchOf(IDLE, IDLE), seed: String(seed) });
  const { replay } = await play(1);
  expect(replay.turns).toHaveLength(200);

  const wholePath = async () => {
    const startedAt = performance.now();
    const results = await Promise.all(range(MATCHES).map(play));
    const ms = (performance.now() - startedAt) / MATCHES;
    expect(results.map((result) => result.replay.turns.length)).toEqual(results.map(() => 200));
    return ms;
  };
  const [figure, baseline] = await interleaved(61, [wholePath, await startFloor(replay)]);
  report("A 200-turn match, against the floor", { figure, baseline, unit: "ms", atMost: 1.5 });
});
