import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { range } from "@/engine";
import { restClient } from "../support/rest";
import { zipOf } from "../support/zips";
import { GAME, interleaved, report } from "./figures";
import { LEADERBOARD, serveFolder, untilFitted, warmUp } from "./running-ladder";
import { addPeople, seededFolder } from "./seed";

const MB = 2 ** 20;
const LONGEST_STALL_MS = 100;

const ROUTES = {
  REST: `/api/v1/games/${GAME}/submissions`,
  tRPC: "/api/trpc/submissions.submit",
};

async function uploadOf(files) {
  const zip = await zipOf({ "main.py": `print("${Math.random()}")`, ...files });
  return JSON.stringify({ game: GAME, file: { name: "bot.zip", base64: zip.toString("base64") } });
}

const code = (bytes) => `# é ${Math.random()}\n${"x = 1\n".repeat(bytes / 6)}`;

/** Each with the status that it gets. A source is new each time, since a known one is not stored. */
const BODIES = {
  "30 MB of {}": [() => `[${"{},".repeat(10 * MB)}{}]`, 413],
  "30 MB of escapes": [() => JSON.stringify({ source: "\n".repeat(15 * MB) }), 413],
  "a 20 MB zip of one file": [() => uploadOf({ "net.bin": randomBytes(20 * MB - 100) }), 200],
  "a zip of 20 MB of code": [
    () => uploadOf(Object.fromEntries(range(490).map((n) => [`part${n}.py`, code(42_000)]))),
    200,
  ],
};

test("the longest that a large request holds the event loop", async () => {
  const folder = await seededFolder({ players: 300, matches: 30_000 });
  const [organiser, ...tokens] = addPeople(folder, 30);
  const server = await serveFolder(folder, 1);
  await untilFitted(server);
  await warmUp(server, LEADERBOARD, 20);
  /** The server's own figure, since it was last asked. */
  const longestStall = async () => {
    const headers = { authorization: `Bearer ${organiser}` };
    const metrics = await (await fetch(`${server.url}/api/metrics`, { headers })).text();
    return 1000 * Number(/^nodejs_eventloop_lag_max_seconds (\S+)/m.exec(metrics)[1]);
  };
  const stallOf = (route, makeBody, status) => async () => {
    const [client, body] = [restClient(server.url, tokens.pop()), await makeBody()];
    await longestStall();
    await sleep(50);
    const headers = { "content-type": "application/json" };
    expect((await client.call(route, { method: "POST", headers, body })).status).toBe(status);
    // A bot is then sent to a worker, and copied from the log into the database.
    await sleep(2000);
    return longestStall();
  };
  for (const route of Object.values(ROUTES)) await stallOf(route, () => "{}", 400)();
  for (const [name, [makeBody, status]] of Object.entries(BODIES)) {
    for (const [way, route] of Object.entries(ROUTES)) {
      const [figure] = await interleaved(3, [stallOf(route, makeBody, status)]);
      report(`The stall from ${name}, by ${way}`, {
        figure,
        baseline: LONGEST_STALL_MS,
        unit: "ms",
        atMost: 1,
      });
    }
  }
});
