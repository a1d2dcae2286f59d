import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { folderWith } from "../support/folder-with";
import { GAME, IDLE_FILE, interleaved, report } from "./figures";
import { serveFolder } from "./running-ladder";
import { seededFolder } from "./seed";

/** Matches for each worker. The first ones pay for starting, building and compiling hot code. */
const WARM_UP = 100;
const MEASURED = 200;

async function playRate(workers) {
  const [from, to] = [WARM_UP * workers, (WARM_UP + MEASURED) * workers];
  const args = ["play", GAME, IDLE_FILE, IDLE_FILE, "-n", to, "--jobs", workers, "--json"];
  const env = { ...process.env, XDG_CACHE_HOME: folderWith() };
  const command = spawn(process.execPath, ["dist/cli.js", ...args], {
    env,
    stdio: ["ignore", "pipe", 2],
  });
  const times = [];
  for await (const _ of createInterface(command.stdout)) times.push(performance.now());
  expect(times).toHaveLength(to);
  return (1000 * (to - from)) / (times[to - 1] - times[from - 1]);
}

async function serverRate(workers) {
  const server = await serveFolder(await seededFolder({ players: 300, waiting: 300 }), workers);
  await server.untilPlayed(WARM_UP * workers);
  const [startedAt, before] = [performance.now(), server.played()];
  await server.untilPlayed(before + MEASURED * workers);
  const rate = (1000 * (server.played() - before)) / (performance.now() - startedAt);
  await server.stop();
  return rate;
}

test("matches a second, by command and by number of workers", async () => {
  const [playOne, playTwo, serverOne, serverTwo] = await interleaved(3, [
    () => playRate(1),
    () => playRate(2),
    () => serverRate(1),
    () => serverRate(2),
  ]);
  const rates = (figure, baseline, atLeast) => ({ figure, baseline, unit: "matches/s", atLeast });
  report("The server against play, two workers each", rates(serverTwo, playTwo, 0.8));
  report("Two workers against one, in play", rates(playTwo, playOne, 1.7));
  report("Two workers against one, in the server", rates(serverTwo, serverOne, 1.7));
});
