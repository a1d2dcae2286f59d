import os from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { percentile, report } from "./figures";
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

test("the leaderboard with every worker busy, against idle", async () => {
  const dataFolder = await seededFolder({ players: 300, matches: 30_000, waiting: 300 });
  const idle = await serveFolder(dataFolder, 0);
  const baseline = await leaderboardP95(idle);
  await idle.stop();

  const busy = await serveFolder(dataFolder, os.availableParallelism());
  await busy.untilPlayed(100);
  const figure = await leaderboardP95(busy);
  expect(busy.played(), "the workers never ran out of matches").toBeLessThan(300 * 59);
  report("The leaderboard's p95, busy against idle", { figure, baseline, unit: "ms", atMost: 2 });
});
