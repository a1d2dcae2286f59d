import fs from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { quicken } from "../support/quicken";
import { startServer } from "../support/server";

export { expect };

/** A test that waits for many matches, or for the clock. `npm run verify` runs these. */
export const JOURNEY = { tag: "@journey" };

export const PASSWORD = "correct horse";

/** The game in which these tests submit bots, and a bot that beats its first boss. */
export const GAME = "crystal-rush";
const GAME_FOLDER = path.join(import.meta.dirname, "../../src/games", GAME);
export const MINER_FILE = path.join(GAME_FOLDER, "stepping-stones/wood-2.py");
export const STARTER = fs.readFileSync(path.join(GAME_FOLDER, "starters/starter.py"), "utf8");

/** Tests that bring their own server. */
export const watchedTest = base.extend({
  context: async ({ context }, use) => {
    const errors = await watchForErrors(context);
    await use(context);
    expect(errors).toEqual([]);
  },

  /** Opens a page in another browser, with no cookies in common. */
  newPage: async ({ browser }, use) => {
    const opened = [];
    await use(async () => {
      const context = await browser.newContext();
      opened.push({ context, errors: await watchForErrors(context) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ errors }) => errors)).toEqual([]);
  },

  otherPage: async ({ newPage }, use) => use(await newPage()),
});

/** Tests that share a server. */
export const test = watchedTest.extend({
  matchWorkers: [1, { option: true, scope: "worker" }],

  /** The game whose ladder plays. The rest are paused, to leave the processor to the test. */
  playing: [null, { option: true }],

  server: [
    async ({ matchWorkers }, use) => {
      const server = await startServer({ flags: ["--workers", `${matchWorkers}`] });
      // The pages need a match to feature, and no more.
      quicken(server.dataFolder, null, { houseMatches: 1 });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** A page of the one account that the organiser link makes. */
  organiserPage: [
    async ({ browser, server }, use) => {
      const page = await browser.newPage({ baseURL: server.url });
      await page.goto(server.organiserLink);
      await register(page, "The Organiser");
      await page.goto("about:blank");
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],

  /** That account's cookies. */
  organiser: async ({ organiserPage }, use) => use(await organiserPage.context().cookies()),

  pauses: [
    async ({ organiserPage, playing }, use) => {
      await playOnly(organiserPage, playing);
      await use();
    },
    { auto: true },
  ],

  baseURL: ({ server }, use) => use(server.url),
});

/** Pauses every ladder but this game's, if one is given. */
export async function playOnly(organiserPage, game) {
  for (const { ladder, isPaused } of await ask(organiserPage, "console.ladders")) {
    if (isPaused === (ladder === game)) {
      await tell(organiserPage, "console.setPaused", { ladder, isPaused: !isPaused });
    }
  }
}

/** Collects exceptions and breaches of the Content-Security-Policy, which fail any test. */
export async function watchForErrors(context) {
  const errors = [];
  context.on("weberror", (event) => errors.push(`${event.page()?.url()}: ${event.error()}`));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
      throw new Error(`${effectiveDirective} blocked ${blockedURI}`);
    }),
  );
  return errors;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const problem = (page) => page.getByRole("main").getByRole("alert");
export const myLink = (page, name) => link(page.getByRole("navigation", { name: "You" }), name);
export const scrubber = (page) => page.getByRole("slider", { name: "Turn" });

/** Opens a page, and waits until React has taken it over, so that no click is lost. */
export async function visit(page, address) {
  const response = await page.goto(address);
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  return response;
}

export async function sendCredentials(page, action, name, password = PASSWORD) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password").fill(password);
  await button(page, action).click();
}

export async function register(page, name) {
  await sendCredentials(page, "Create account", name);
  await expect(myLink(page, name)).toBeVisible();
}

/** Makes a player as an organiser would, and signs the page in by their link. */
export async function signInAsNew(page, server, name) {
  const player = await server.addPlayer(name);
  await page.goto(player.signInLink);
  await expect(myLink(page, name)).toBeVisible();
  return player;
}

/** Presses Submit, and gives the path of the submission's page. */
export async function submit(page) {
  await button(page, "Submit").click();
  await page.waitForURL(/\/submissions\/\d+$/);
  return new URL(page.url()).pathname;
}

export async function submitPython(page, source) {
  await visit(page, `/games/${GAME}`);
  await button(page, "Paste code").click();
  await page.getByLabel("Language").selectOption("python");
  await page.getByLabel("Source code").fill(source);
  return submit(page);
}

/** Waits for a page to list a match, and gives that match's path. */
export function firstMatch(page) {
  return page.getByRole("list", { name: "Matches" }).getByRole("link").first().getAttribute("href");
}

/** The path of a whole match of the game. House bots play some by themselves on a first start. */
export async function featuredMatch(page, game) {
  const find = () => ask(page, "matches.featured", { game });
  await expect.poll(find).not.toBeNull();
  return `/matches/${(await find()).id}`;
}

/** Calls one of the site's procedures as the page's user. A refusal gives undefined. */
export async function ask(page, procedure, input) {
  const params = input && { input: JSON.stringify(input) };
  return (await (await page.request.get(`/api/trpc/${procedure}`, { params })).json()).result?.data;
}

export async function tell(page, procedure, data) {
  const response = await page.request.post(`/api/trpc/${procedure}`, { data });
  await expect(response).toBeOK();
  return (await response.json()).result.data;
}

/** Presses a button whose step can't be undone, and agrees when it asks. */
export async function confirmed(page, name) {
  await button(page, name).click();
  await button(page.getByRole("dialog"), "Yes, go ahead").click();
}

/** Follows a link to a file, and gives where it is saved and its text. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), link(page, name).click()]);
  const saved = await file.path();
  return { saved, text: fs.readFileSync(saved, "utf8") };
}
