import { once } from "node:events";
import http from "node:http";
import { findToolchain } from "@/runner/languages";
import { quicken } from "../support/quicken";
import { startServer } from "../support/server";
import { addingBot, pryingJar, smallJar } from "../support/small-jar";
import { ask, expect, JOURNEY, register, scrubber, tell, visit, watchedTest } from "./site";

const test = watchedTest.extend({
  /** A server of these tests' own, since they add games. `cookies` are its organiser's. */
  site: [
    async ({ browser }, use) => {
      const server = await startServer({ flags: ["--workers", "1"] });
      quicken(server.dataFolder, null);
      const page = await browser.newPage();
      await page.goto(server.organiserLink);
      await register(page, "The Organiser");
      const cookies = await page.context().cookies();
      await page.close();
      await use({ ...server, cookies });
      await server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),
  storageState: ({ site }, use) => use({ cookies: site.cookies, origins: [] }),

  /**
   * A signed-in page that may break the site's policy, a jar that tries to, and all that got out:
   * to the site, or to another server.
   */
  spy: async ({ browser }, use) => {
    const escaped = [];
    const other = http.createServer(({ url }, response) => {
      escaped.push(url);
      response.end();
    });
    await once(other.listen(0, "127.0.0.1"), "listening");
    const page = await browser.newPage();
    // A request that a policy blocks never comes this far.
    await page.context().route(/\/api\/.*escaped/, (route) => {
      escaped.push(route.request().url());
      return route.continue();
    });
    await use({ page, escaped, jar: await pryingJar(`http://127.0.0.1:${other.address().port}`) });
    await page.close();
    other.close();
  },
});

test.beforeAll(async () => {
  test.skip(!process.env.CI && !(await findToolchain("java")), "A jar needs Java.");
});

const viewerIn = (page) => page.frameLocator("iframe").frameLocator("iframe");

/** Adds a jar as a game, and opens a match of it. Gives the address of the viewer's files. */
async function openMatchOf(page, game, jar) {
  await expect(await page.request.put(`/api/packs?name=${game}.jar`, { data: jar })).toBeOK();
  await tell(page, "submissions.submit", { game, language: "python", source: addingBot(2) });
  const played = async () => (await ask(page, "matches.list", { game })).matches[0];
  await expect.poll(played).toBeDefined();
  const asked = page.waitForRequest(/\/viewer\/botladder\.html$/);
  await visit(page, `/matches/${(await played()).id}`);
  return new URL(".", (await asked).url()).href;
}

test("a jar's viewer follows the replay's controls", JOURNEY, async ({ page }) => {
  await openMatchOf(page, "adding", await smallJar({ "view/assets/sun.png": "" }));
  const picture = viewerIn(page).locator("output");
  await expect(picture).toHaveText(/^Adding, frame 0: The Organiser.* 0, .* 0$/);
  await expect(picture).toHaveAttribute("data-images", "sun.png");
  await picture.click();
  await page.keyboard.press("ArrowRight");
  await expect(picture).toHaveText(/frame 1: .* 2, .* 2$/);
  await scrubber(page).fill("3");
  await expect(picture).toHaveText(/frame 3: .* 6, .* 6$/);
});

for (const [game, config] of [
  ["missing", undefined],
  ["broken", 'export { title } from "./never-compiled.js";'],
]) {
  test(`the log takes the place of a ${game} viewer`, JOURNEY, async ({ page }) => {
    await openMatchOf(page, game, await smallJar({ "view/config.js": config }));
    await page.keyboard.press("ArrowRight");
    await expect(page.getByLabel(`The ${game} board`)).toContainText("says ADD 2");
    await expect(page.locator("iframe")).toHaveCount(0);
  });
}

test(
  "play waits for a viewer, which is given up after a minute in sight",
  JOURNEY,
  async ({ page }) => {
    // On a slow machine, the first frame competes with the word that the viewer is loading.
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 2 });
    await page.clock.install();
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const config = "export const title = await new Promise(() => {});";
    await openMatchOf(page, "hanging", await smallJar({ "view/config.js": config }));
    await page.locator("iframe").waitFor();
    const outOfSight = await page.addStyleTag({ content: "iframe { translate: 0 -200vh }" });
    await page.clock.runFor("01:10");
    await expect(page.getByText("Loading the game's viewer")).toBeAttached();
    await expect(scrubber(page)).toHaveValue("0");
    await outOfSight.evaluate((style) => style.remove());
    await page.clock.runFor("01:10");
    await expect(page.locator("iframe")).toHaveCount(0);
    await expect(page.getByLabel("The hanging board")).toBeVisible();
    await expect(scrubber(page)).not.toHaveValue("0");
  },
);

test("a jar's viewer reaches nothing but its own files from its frame", async ({ spy }) => {
  const { page, escaped, jar } = spy;
  await openMatchOf(page, "framed", jar);
  const report = viewerIn(page).locator("p");
  for (const detail of ["site", "other"]) {
    await expect(report).toHaveText("Of 15 attempts, these worked: own file.");
    const refusal = page.waitForEvent("console", (line) => /frame-src/.test(line.text()));
    await report.evaluate(
      (_, detail) => dispatchEvent(new CustomEvent("leave", { detail })),
      detail,
    );
    await refusal;
    await page.reload();
  }
  expect(escaped).toEqual([]);

  // The site's own page can make that call, and is seen to.
  const me = await page.evaluate(async () => (await fetch("/api/trpc/accounts.me?escaped")).text());
  expect(me).toContain("The Organiser");
  expect(escaped).toHaveLength(1);
});

test("a viewer's files gain nothing from a tab of their own", async ({ spy }) => {
  const { page, escaped, jar } = spy;
  const folder = await openMatchOf(page, "opened", jar);
  await page.goto(`${folder}config.js`);
  await expect(page.locator("pre")).toContainText("const attempts");
  expect((await page.goto(`${folder}page.html`)).status()).toBe(404);
  const download = page.waitForEvent("download");
  await expect(page.goto(`${folder}page.svg`)).rejects.toThrow("Download is starting");
  await download;

  // Our page starts the jar's script only when it is sent a match, so the test sends one.
  await page.goto(`${folder}botladder.html`);
  await page.evaluate(() => postMessage({ views: [], names: [] }, "*"));
  await expect(page.locator("p")).toHaveText("Of 12 attempts, these worked: own file.");
  expect(escaped).toEqual([]);
});
