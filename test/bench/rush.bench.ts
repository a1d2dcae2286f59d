import fs from "node:fs";
import os from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { range } from "@/engine";
import { restClient } from "../support/rest";
import { GAME, median, percentile, report } from "./figures";
import { LEADERBOARD, pollDuring, serveFolder, untilFitted, warmUp } from "./running-ladder";
import { addPeople, seededFolder } from "./seed";

const CLASS = 300;
const RUSH_MS = 60_000;
/** Fifty pages, each reloaded every five seconds. */
const POLL_EVERY_MS = 100;

const starter = (extension) =>
  fs.readFileSync(`src/games/${GAME}/starters/starter.${extension}`, "utf8");

/** Each is the game's starter, and differs from all the others. */
function botOf(index) {
  return index % 10 === 5
    ? { language: "cpp", source: `#include <bits/stdc++.h>\n${starter("cpp")}// ${index}\n` }
    : { language: "python", source: `${starter("py")}# ${index}\n` };
}

const endless = (index) => ({
  language: "c",
  source: `#if __INCLUDE_LEVEL__ < 60\n#include __FILE__\n#include __FILE__\n#endif\n// ${index}`,
});

async function submit(server, token, bot) {
  const { status, body } = await restClient(server.url, token).submit(GAME, bot);
  expect(status).toBe(200);
  return body.id;
}

async function untilVerdict(server, token, bot) {
  const sentAt = performance.now();
  const id = await submit(server, token, bot);
  while (!server.hasVerdict(id)) await sleep(100);
  return { sentAt, heardAt: performance.now(), ms: performance.now() - sentAt };
}

async function classroom(people, workers) {
  const folder = await seededFolder({ players: 300, matches: 30_000 });
  const tokens = addPeople(folder, people);
  const server = await serveFolder(folder, workers);
  await untilFitted(server);
  return { server, tokens };
}

test("300 submit within a minute while 50 pages are polled", async () => {
  const { server, tokens } = await classroom(CLASS, os.availableParallelism());
  await warmUp(server, LEADERBOARD);
  const rush = Promise.all(
    tokens.map(async (token, index) => {
      await sleep((index * RUSH_MS) / CLASS);
      return untilVerdict(server, token, botOf(index));
    }),
  );
  const { result: bots, times } = await pollDuring(server, LEADERBOARD, POLL_EVERY_MS, rush);

  const [p50, p95] = [0.5, 0.95].map((share) => Math.round(percentile(times, share)));
  process.stdout.write(`The leaderboard in the rush: p50 ${p50} ms, p95 ${p95} ms\n`);
  const figure =
    percentile(
      bots.map(({ ms }) => ms),
      0.95,
    ) / 1000;
  report("The first verdict's p95, against the rush", {
    figure,
    baseline: RUSH_MS / 1000,
    unit: "s",
    atMost: 0.8,
  });
  const leads = bots.flatMap((bot) =>
    bots.filter((other) => other.heardAt < bot.heardAt).map((other) => other.sentAt - bot.sentAt),
  );
  const latest = leads.reduce((most, lead) => Math.max(most, lead), 0) / 1000;
  report("How much later a bot came that overtook another", {
    figure: latest,
    baseline: 20,
    unit: "s",
    atMost: 1,
  });
});

test("one worker goes on while two sources build for as long as they may", async () => {
  const { server, tokens } = await classroom(13, 1);
  const medianVerdictMs = async () => {
    const times = [];
    for (const _ of range(5)) {
      const { ms } = await untilVerdict(server, tokens.pop(), botOf(10 * tokens.length));
      times.push(ms);
    }
    return median(times);
  };
  const baseline = await medianVerdictMs();
  for (const index of range(2)) await submit(server, tokens.pop(), endless(index));
  const figure = await medianVerdictMs();
  report("A first verdict beside two endless builds, against none", {
    figure,
    baseline,
    unit: "ms",
    atMost: 5,
  });
});
