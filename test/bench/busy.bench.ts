import os from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { interleaved, percentile, report } from "./figures";
import { LEADERBOARD, serveFolder } from "./running-ladder";
import { seededFolder } from "./seed";

const REQUESTS = 200;
const GAP_MS = 30;

async function leaderboardP95(server) {
  const times = [];
  for (let request = 0; request < 2 * REQUESTS; request++) {
    times.push(await server.time(LEADERBOARD));
    if (request >= REQUESTS) await sleep(GAP_MS);
  }
  // The first half warms the server up.
  return percentile(times.slice(REQUESTS), 0.95);
}

async function p95With(workers) {
  const dataFolder = await seededFolder({ players: 300, matches: 30_000, waiting: 300 });
  const server = await serveFolder(dataFolder, workers);
  await server.untilPlayed(50 * workers);
  const p95 = await leaderboardP95(server);
  expect(server.played(), "the workers never ran out of matches").toBeLessThan(300 * 59);
  await server.stop();
  return p95;
}

test("the leaderboard with every worker busy, against idle", async () => {
  const [baseline, figure] = await interleaved(3, [
    () => p95With(0),
    () => p95With(os.availableParallelism()),
  ]);
  report("The leaderboard's p95, busy against idle", { figure, baseline, unit: "ms", atMost: 2 });
});
