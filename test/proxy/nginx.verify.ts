// The site behind a real nginx, whose config is read from docs/operating.md.
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import { chromium, expect as expectPage } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "@/server/rate-limits";
import { findChromium } from "../../scripts/chromium.mjs";
import {
  ask,
  button,
  myLink,
  problem,
  register,
  sendCredentials,
  submit,
  tell,
  visit,
  watchForErrors,
} from "../browser/site";
import { printed, run, startCommand } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { startNginx } from "../support/nginx";
import { quicken } from "../support/quicken";
import { startServer } from "../support/server";

const ONLY_ENDS_A_HANG = { timeout: 180_000 };
const shows = expectPage.configure(ONLY_ENDS_A_HANG);
const CUT_OFF = "The server can't be reached";
const STARTER = fs.readFileSync("src/games/tron/starters/starter.js", "utf8");
const BOT = { game: "tron", language: "javascript", source: STARTER };

/** While the server has no workers, whatever it is given waits for a restart with one. */
async function startSite({ flags = ["--trust-proxy"], changes = {}, workers = 0 } = {}) {
  const dataFolder = folderWith();
  const start = (...more) => startServer({ dataFolder, flags: [...flags, ...more] });
  let server = await start("--workers", `${workers}`);
  onTestFinished(() => server.stop());
  quicken(dataFolder, "tron");
  return {
    ...(await startNginx(server.url, changes)),
    addPlayer: server.addPlayer,
    stop: (signal) => server.stop(signal),
    async restart(newWorkers) {
      server = await start("--workers", `${newWorkers}`, "--port", new URL(server.url).port);
    },
  };
}

async function openBrowser({ url }) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-gpu"],
  });
  const context = await browser.newContext({ baseURL: url, ignoreHTTPSErrors: true });
  context.setDefaultTimeout(ONLY_ENDS_A_HANG.timeout);
  const errors = await watchForErrors(context);
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  return async (address) => {
    const page = await context.newPage();
    await visit(page, address);
    return page;
  };
}

async function openSignedIn(site, address = "/") {
  const open = await openBrowser(site);
  const { signInLink } = await site.addPlayer("Ada", "--url", site.url);
  const page = await open(signInLink);
  await shows(myLink(page, "Ada")).toBeVisible();
  await visit(page, address);
  return { open, page };
}

function startTest(editor) {
  return Promise.all([editor.waitForResponse(/tests\.watch/), button(editor, "Test").click()]);
}

function countOf(site, answer) {
  return site.answers().filter((line) => line === answer).length;
}

test("live pages ride out a restart, and catch up without a reload", async () => {
  const site = await startSite();
  const { open, page: editor } = await openSignedIn(site, "/games/tron/editor");
  await startTest(editor);
  const { id } = await tell(editor, "submissions.submit", BOT);
  const report = await open(`/submissions/${id}`);
  const form = await open("/account");
  const latecomer = await open("/games/tron");
  const reloaded = [];
  for (const page of [editor, report]) page.on("load", () => reloaded.push(page.url()));

  await site.stop("SIGTERM");
  for (const procedure of ["submissions.watch", "tests.watch"]) {
    const misses = () => countOf(site, `502 /api/trpc/${procedure}`);
    await expect.poll(misses, ONLY_ENDS_A_HANG).toBeGreaterThanOrEqual(2);
  }
  for (const page of [editor, report]) await shows(page.getByText(CUT_OFF)).toBeVisible();
  await form.getByLabel("Token name").fill("laptop");
  await button(form, "Create token").click();
  await shows(problem(form)).toContainText(CUT_OFF);
  await latecomer.getByRole("link", { name: "Leaderboard" }).first().click();
  await shows(latecomer.getByText(CUT_OFF)).toBeVisible();

  await site.restart(1);
  await shows(report.getByRole("list", { name: "Matches" })).toBeVisible();
  await shows(editor.getByRole("img", { name: /board$/ })).toBeVisible();
  await shows(myLink(latecomer, "Ada")).toBeVisible();
  for (const page of [editor, report]) await shows(page.getByText(CUT_OFF)).toHaveCount(0);
  expect(reloaded).toEqual([]);
  await button(form, "Create token").click();
  await shows(button(form, "Revoke laptop")).toBeVisible();
});

/** Makes a contest, with the page's player in it. */
async function joinContest(site, page) {
  const { token } = await site.addPlayer("Teacher", "--organiser");
  async function asOrganiser(procedure, data) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await page.request.post(`/api/trpc/${procedure}`, { data, headers });
    await shows(response).toBeOK();
    return (await response.json()).result.data;
  }
  const dates = { startsAt: "2020-01-01T00:00:00Z", endsAt: "2999-01-01T00:00:00Z" };
  const { ladder } = await asOrganiser("contests.create", { name: "Cup", game: "tron", ...dates });
  await tell(page, "contests.join", { ladder });
  return { ladder, organise: (procedure, data) => asOrganiser(procedure, { ladder, ...data }) };
}

test("a tournament's page comes back from a restart, and is then hidden by a freeze", async () => {
  const site = await startSite({ workers: 1 });
  const { page } = await openSignedIn(site);
  const { ladder, organise } = await joinContest(site, page);
  const bot = await tell(page, "submissions.submit", { ...BOT, ladder });
  const place = async () => (await ask(page, "submissions.status", bot)).place;
  await expect.poll(place, ONLY_ENDS_A_HANG).toBeTruthy();
  await organise("console.setPaused", { isPaused: true });
  const settings = { name: "Open", format: "knockout", includesHouseBots: true };
  await visit(page, `/tournaments/${(await organise("tournaments.create", settings)).id}`);

  await site.stop("SIGKILL");
  await shows(page.getByText(CUT_OFF)).toBeVisible();
  await site.restart(0);
  await shows(page.getByText(CUT_OFF)).toHaveCount(0);
  await organise("contests.setFrozen", { isFrozen: true });
  await shows(page.getByRole("heading", { name: "The board is frozen" })).toBeVisible();
});

test("a refusal ends a live page, which says why", async () => {
  const site = await startSite();
  const { open, page: editor } = await openSignedIn(site, "/games/tron/editor");
  await startTest(editor);
  const { ladder, organise } = await joinContest(site, editor);
  await organise("contests.setFrozen", { isFrozen: true });
  // Only its player may see a bot that is sent during a freeze.
  const { id } = await tell(editor, "submissions.submit", { ...BOT, ladder });
  const report = await open(`/submissions/${id}`);

  await site.stop("SIGKILL");
  await editor.context().clearCookies();
  await site.restart(0);
  await shows(problem(editor)).toContainText("stopped updating. You are signed out.");
  await shows(problem(report)).toContainText(`stopped updating. There is no submission ${id}`);
});

test("signing out in another tab ends a stream that is open", async () => {
  const { open, page: editor } = await openSignedIn(await startSite(), "/games/tron/editor");
  await startTest(editor);
  await button(await open("/account"), "Sign out").click();
  await shows(problem(editor)).toContainText("stopped updating. You are signed out.");
});

test("submit follows its bot through a restart", async () => {
  const site = await startSite();
  const command = startCommand(["submit", "tron", "bot.js"], await asPlayer(site, STARTER));
  await printed(command, "stdout", /Submitted/);
  await site.stop("SIGKILL");
  await printed(command, "stdout", /Waiting for the server/);
  await site.restart(1);
  expect(await command.ended).toMatchObject({ status: 0, stderr: "" });
});

async function asPlayer({ url, certificate, addPlayer }, source) {
  const { token } = await addPlayer("Bob");
  return {
    folder: folderWith({ "bot.js": source }),
    env: { BOTLADDER_SERVER: url, BOTLADDER_TOKEN: token, NODE_EXTRA_CA_CERTS: certificate },
  };
}

test("a bot that is too large for the proxy is refused in those words", async () => {
  const site = await startSite({ changes: { "64m": "100k" } });
  const source = `${STARTER}// ${"x".repeat(900_000)}`;
  const { status, stderr } = await run(["submit", "tron", "bot.js"], await asPlayer(site, source));
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^error: This is too large for the proxy.*\n$/),
  });

  const { page } = await openSignedIn(site, "/games/tron");
  const file = { name: "bot.js", mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.locator("input[type=file]").setInputFiles(file);
  await button(page, "Submit").click();
  await shows(problem(page)).toContainText("too large for the proxy");
  await page.locator("input[type=file]").setInputFiles({ ...file, buffer: Buffer.from(STARTER) });
  expect(await submit(page)).toMatch(/^\/submissions\//);
});

test("behind two proxies, a player registers, signs out and in, and has a Secure cookie", async () => {
  const inner = await startSite({
    changes: {
      " ssl http2": "",
      "Host $http_host;\n    proxy_set_header X-Forwarded-Host $http_host":
        'Host inner;\n proxy_set_header X-Forwarded-Host "$http_x_forwarded_host, inner"',
      "Proto $scheme": 'Proto "$http_x_forwarded_proto, $scheme"',
    },
  });
  const open = await openBrowser(await startNginx(inner.url.replace("https", "http")));
  const page = await open("/register?next=/account");
  await register(page, "Chained");
  await button(page, "Sign out").click();
  await myLink(page, "Sign in").click();
  await page.waitForURL(/sign-in/);
  await sendCredentials(page, "Sign in", "Chained");
  await shows(myLink(page, "Chained")).toBeVisible();
  const session = (await page.context().cookies()).find(({ name }) => name.includes("session"));
  expect(session).toMatchObject({ secure: true, httpOnly: true });
});

/** Every address of 127.0.0.0/8 is this machine's on Linux, so each can stand for a caller. */
async function guessFrom({ url, certificate }, localAddress, claimed) {
  const headers = { "content-type": "application/json", "x-forwarded-for": claimed };
  const options = { method: "POST", headers, localAddress, ca: fs.readFileSync(certificate) };
  const guess = JSON.stringify({ name: "Ada", password: "a wrong guess" });
  const [response] = await once(
    https.request(`${url}/api/v1/login`, options).end(guess),
    "response",
  );
  return response.resume().statusCode;
}

test.each([
  ["with --trust-proxy, one caller's guesses leave another free", ["--trust-proxy"], 401],
  ["without --trust-proxy, all callers count together", [], 429],
])("%s", async (_rule, flags, otherStatus) => {
  const site = await startSite({ flags });
  for (let guess = 0; guess < LIMITS.password.points; guess++) {
    expect(await guessFrom(site, "127.0.0.2", `192.0.2.${guess}`)).toBe(401);
  }
  expect(await guessFrom(site, "127.0.0.2", "127.0.0.3")).toBe(429);
  expect(await guessFrom(site, "127.0.0.3", "127.0.0.2")).toBe(otherStatus);
});

test("300 live pages that come at once are all given their stream", async () => {
  const site = await startSite();
  const { env, folder } = await asPlayer(site, STARTER);
  const { stdout } = await run(["submit", "tron", "bot.js", "--no-wait", "--json"], {
    env,
    folder,
  });
  const input = encodeURIComponent(JSON.stringify({ id: JSON.parse(stdout).id }));
  const agent = new https.Agent({ ca: fs.readFileSync(site.certificate) });
  onTestFinished(() => agent.destroy());
  async function watch() {
    const address = `${site.url}/api/trpc/submissions.watch?input=${input}`;
    const [response] = await once(https.get(address, { agent }), "response");
    for await (const chunk of response.iterator({ destroyOnReturn: false })) {
      if (String(chunk).includes('"queued"')) return "queued";
    }
    return response.statusCode;
  }
  expect(await Promise.all(Array.from({ length: 300 }, watch))).toEqual(Array(300).fill("queued"));
});
