import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { range } from "@/engine";
import { restClient } from "../support/rest";
import { median, percentile, report } from "./figures";
import { LEADERBOARD, pollDuring, serveFolder, untilFitted, warmUp } from "./running-ladder";
import { seededFolder } from "./seed";

const CLASS = 300;
const POLL_EVERY_MS = 100;
const credentials = (index) => ({ name: `Student ${index}`, password: `password ${index}` });

function byApi(url, route) {
  return async (index) => {
    const { status } = await restClient(url).post(route, credentials(index));
    expect(status).toBe(200);
  };
}

/** Sends the page's form as a browser without scripts does, hidden fields and all. */
async function byForm(url, page) {
  const html = await (await fetch(url + page)).text();
  const hidden = [...html.matchAll(/<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g)];
  return async (index) => {
    const body = new FormData();
    for (const [, name, value = ""] of hidden) body.set(name, value.replaceAll("&quot;", '"'));
    for (const [name, value] of Object.entries(credentials(index))) body.set(name, value);
    const init = { method: "POST", body, headers: { origin: url }, redirect: "manual" };
    const response = await fetch(url + page, init);
    await response.arrayBuffer();
    expect(response.status).toBe(303);
  };
}

/** When each was answered, in the order sent. */
function allAtOnce(send) {
  const startedAt = performance.now();
  return Promise.all(
    range(CLASS).map((index) => send(index).then(() => performance.now() - startedAt)),
  );
}

test("a class registers at once, and then signs in at once", async () => {
  const server = await serveFolder(await seededFolder({ players: 300, matches: 30_000 }), 0);
  await untilFitted(server);
  await warmUp(server, LEADERBOARD);
  const idle = await pollDuring(server, LEADERBOARD, POLL_EVERY_MS, sleep(20_000));
  const baseline = percentile(idle.times, 0.95);

  for (const [name, send] of [
    ["300 register by the API", byApi(server.url, "register")],
    ["300 sign in by the form", await byForm(server.url, "/sign-in")],
  ]) {
    const { result, times } = await pollDuring(server, LEADERBOARD, POLL_EVERY_MS, allAtOnce(send));
    const last = { baseline: Math.max(...result), unit: "ms" };
    report(`${name}: the first answer, against the last`, {
      figure: Math.min(...result),
      ...last,
      atMost: 0.1,
    });
    report(`${name}: the median answer, against the last`, {
      figure: median(result),
      ...last,
      atMost: 0.6,
    });
    const figure = percentile(times, 0.95);
    report(`${name}: the leaderboard's p95, against idle`, {
      figure,
      baseline,
      unit: "ms",
      atMost: 3,
    });
  }
});
