import AxeBuilder from "@axe-core/playwright";
import { GAMES } from "@/games";
import {
  button,
  expect,
  firstMatch,
  GAME,
  link,
  myLink,
  problem,
  STARTER,
  signInAsNew,
  submitPython,
  test,
  visit,
} from "./site";

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };

/** The longest name there can be, with nowhere to break it. */
const WIDE_NAME = "W".repeat(40);

/** Checks the page on a desktop in the light theme, and on a phone in the dark one. */
async function audit(page, address) {
  await visit(page, address);
  await expect(page.getByText("Loading the replay")).toHaveCount(0);
  for (const [colorScheme, viewport] of [
    ["light", DESKTOP],
    ["dark", PHONE],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    // The pages have no frames, and the legacy mode spares opening a second tab for each run.
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ["violations"] })
      .setLegacyMode()
      .analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(serious, `${address}, ${colorScheme}`).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `the width of ${address}`).toBeLessThanOrEqual(viewport.width);
  }
}

test("a visitor's pages are accessible, and fit a phone", async ({ page }) => {
  const statements = GAMES.map(({ id }) => `/games/${id}?league=wood-1`);
  for (const address of ["/", "/register", "/sign-in", "/link/spent", "/nowhere", ...statements]) {
    await audit(page, address);
  }
});

test("a player's pages are accessible, and fit a phone", async ({ page, server }) => {
  await signInAsNew(page, server, WIDE_NAME);
  const profile = await myLink(page, WIDE_NAME).getAttribute("href");
  const playing = await submitPython(page, STARTER);
  const match = await firstMatch(page);
  const rejected = await submitPython(page, 'print("hello\\n" * 5)');
  await expect(problem(page)).toContainText("rejected");
  const faulted = await link(page, "See it happen").first().getAttribute("href");
  const gamePages = ["", "/leaderboard", "/matches"].map((tab) => `/games/${GAME}${tab}`);
  for (const address of [
    playing,
    rejected,
    `${match}?turn=5`,
    faulted,
    profile,
    "/account",
    ...gamePages,
  ]) {
    await audit(page, address);
  }
});

test("the organiser's page is accessible, and fits a phone", async ({ page, organiser }) => {
  await page.context().addCookies(organiser);
  await audit(page, "/organiser");
});

test("the first key skips to the content", async ({ page }) => {
  await visit(page, "/sign-in");
  await page.keyboard.press("Tab");
  await expect(link(page, "Skip to the content")).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Name")).toBeFocused();
});

test("a chosen theme is in the next page as it arrives, so nothing flashes", async ({ page }) => {
  await visit(page, "/sign-in");
  await button(page, "Use the dark theme").click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  const response = await visit(page, "/register");
  expect(await response.text()).toMatch(/<html [^>]*data-theme="dark"/);
});
