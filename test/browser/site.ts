import fs from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { startServer } from "../support/server";

export { expect };

export const PASSWORD = "correct horse";

/** The game in which these tests submit bots, and a bot that beats its first boss. */
export const GAME = "crystal-rush";
const GAME_FOLDER = path.join(import.meta.dirname, "../../src/games", GAME);
export const MINER_FILE = path.join(GAME_FOLDER, "fixtures/improved.py");
export const STARTER = fs.readFileSync(path.join(GAME_FOLDER, "starters/starter.py"), "utf8");

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const server = await startServer({ flags: ["--workers", "1"] });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** The cookies of the one account that the organiser link makes. */
  organiser: [
    async ({ browser, server }, use) => {
      const page = await browser.newPage();
      await page.goto(server.organiserLink);
      await register(page, "The Organiser");
      const cookies = await page.context().cookies();
      await page.close();
      await use(cookies);
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  /** An exception in a page's script fails the test, whatever the test was looking at. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(`${page.url()}: ${error.message}`));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** A page in a second browser, with no cookies in common. */
  otherPage: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(await context.newPage());
    await context.close();
  },
});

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
  await page.getByLabel("Name").fill(name);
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

/** Calls one of the site's procedures as the page's reader. A refusal gives undefined. */
export async function ask(page, procedure, input) {
  const params = { input: JSON.stringify(input) };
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
