import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { range } from "@/engine";
import { digitsPack } from "../support/packs";
import { restClient } from "../support/rest";
import { zipOf } from "../support/zips";
import { GAME, interleaved, mention, report } from "./figures";
import { LEADERBOARD, serveFolder, untilFitted, warmUp } from "./running-ladder";
import { addPeople, seededFolder } from "./seed";

const MB = 2 ** 20;
const LONGEST_STALL_MS = 100;

const ROUTES = {
  REST: `/api/v1/games/${GAME}/submissions`,
  tRPC: "/api/trpc/submissions.submit",
};

async function uploadOf(files, name = "bot.zip") {
  const zip = await zipOf({ "main.py": `print("${Math.random()}")`, ...files });
  return JSON.stringify({ game: GAME, file: { name, base64: zip.toString("base64") } });
}

const code = (bytes) => `# é ${Math.random()}\n${"x = 1\n".repeat(bytes / 6)}`;

// A source is new each time, since a known one is not stored.
const ZIPS = {
  // A name outside Latin-1 makes the whole request's text twice as large.
  "a 20 MB zip of one file": () => uploadOf({ "net.bin": randomBytes(20 * MB - 100) }, "бот.zip"),
  "a zip of 20 MB of code": () =>
    uploadOf(Object.fromEntries(range(490).map((n) => [`part${n}.py`, code(42_000)]))),
};

const REFUSED = {
  "30 MB of {}": `[${"{},".repeat(10 * MB)}{}]`,
  "30 MB of escapes": JSON.stringify({ source: "\n".repeat(15 * MB) }),
};

/** A server, and a way to make requests that reports the longest stall from each. */
async function watchedServer() {
  const folder = await seededFolder({ players: 300, matches: 30_000 });
  const [organiser, ...players] = addPeople(folder, 30);
  const server = await serveFolder(folder, 1);
  await untilFitted(server);
  await warmUp(server, LEADERBOARD, 20);
  const call = async (token, method, route, body) => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const response = await fetch(server.url + route, { method, headers, body });
    return { status: response.status, text: await response.text() };
  };
  /** The server's own figure, since it was last asked. */
  const longestStall = async () => {
    const { text } = await call(organiser, "GET", "/api/metrics");
    return 1000 * Number(/^nodejs_eventloop_lag_max_seconds (\S+)/m.exec(text)[1]);
  };
  /** `prepare` gives the arguments of a call. */
  const stallOf = async (status, prepare) => {
    const [figure] = await interleaved(3, [
      async () => {
        const request = await prepare();
        await longestStall();
        await sleep(50);
        expect((await call(...request)).status).toBe(status);
        // A bot is then sent to a worker, and copied from the log into the database.
        await sleep(1500);
        return longestStall();
      },
    ]);
    return figure;
  };
  const measure = async (name, status, prepare) => {
    const figure = await stallOf(status, prepare);
    report(`The stall from ${name}`, { figure, baseline: LONGEST_STALL_MS, unit: "ms", atMost: 1 });
  };
  for (const route of Object.values(ROUTES)) await call(organiser, "POST", route, "{}");
  return { url: server.url, organiser, players, call, stallOf, measure };
}

test("a large request", async () => {
  const { players, measure } = await watchedServer();
  for (const [way, route] of Object.entries(ROUTES)) {
    const posting = (makeBody) => async () => [players.pop(), "POST", route, await makeBody()];
    for (const [name, body] of Object.entries(REFUSED)) {
      await measure(
        `${name}, by ${way}`,
        413,
        posting(() => body),
      );
    }
    for (const [name, makeBody] of Object.entries(ZIPS)) {
      await measure(`${name}, by ${way}`, 200, posting(makeBody));
    }
  }
});

test.each(Object.entries(ZIPS))("what follows %s", async (zip, makeBody) => {
  const { url, players, call, stallOf, measure } = await watchedServer();
  const submitted = async () => {
    const token = players.pop();
    const { id } = JSON.parse((await call(token, "POST", ROUTES.REST, await makeBody())).text);
    await restClient(url, token).awaitSubmission(id, ({ status }) => status === "rejected");
    return { token, id };
  };
  const { token, id } = await submitted();
  const reads = {
    "its page's share of": `/api/v1/submissions/${id}/source?omit=large`,
    "reading all of": `/api/v1/submissions/${id}/source`,
    exporting: "/api/v1/me/export",
  };
  for (const [name, route] of Object.entries(reads)) {
    await measure(`${name} ${zip}`, 200, () => [token, "GET", route]);
  }
  const byTrpc = () => [token, "GET", `/api/trpc/submissions.source?input={"id":${id}}`];
  mention(`The stall from reading, by tRPC, all of ${zip}`, await stallOf(200, byTrpc), "ms");
  await measure(`erasing ${zip}`, 200, async () => {
    const bot = await submitted();
    return [bot.token, "DELETE", `/api/v1/submissions/${bot.id}/source`];
  });
  await measure(`deleting an account with ${zip}`, 200, async () => {
    return [(await submitted()).token, "POST", "/api/v1/me/delete", "{}"];
  });
});

// Each is stored whole or not at all, in one transaction, so the stall grows with its size.
test("an organiser's uploads", async () => {
  const { url, organiser, call, stallOf } = await watchedServer();
  const dates = { startsAt: new Date(), endsAt: new Date(Date.now() + 3_600_000) };
  const contest = JSON.stringify({ name: "Class", game: GAME, ...dates });
  expect((await call(organiser, "POST", "/api/trpc/contests.create", contest)).status).toBe(200);
  let pupils = 0;
  for (const size of [300, 2000]) {
    const stall = await stallOf(200, () => {
      const rows = range(size).map(() => `Pupil ${++pupils},pupil${pupils}@school.example`);
      const base64 = btoa(["Name,Email", ...rows].join("\n"));
      const body = JSON.stringify({ ladder: "class", base64, siteUrl: url });
      return [organiser, "POST", "/api/trpc/contests.importRoster", body];
    });
    mention(`The stall from a roster of ${size}`, stall, "ms");
  }
  for (const size of [5, 60]) {
    const stall = await stallOf(200, async () => {
      const pack = digitsPack({ files: { "data.bin": randomBytes(size * MB) } });
      return [organiser, "PUT", "/api/packs", await zipOf(pack)];
    });
    mention(`The stall from a pack of ${size} MB`, stall, "ms");
  }
});
