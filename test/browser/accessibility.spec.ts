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

/** A theme changes only colours, and a phone only the layout, so each needs only some rules. */
const VIEWS = [
  { colorScheme: "light", viewport: DESKTOP, rules: undefined },
  { colorScheme: "dark", viewport: DESKTOP, rules: ["color-contrast", "link-in-text-block"] },
  { colorScheme: "dark", viewport: PHONE, rules: ["scrollable-region-focusable"] },
];

async function seriousViolations(page, rules) {
  // The pages have no frames, and the legacy mode spares opening a second tab for each run.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe
    .options({ runOnly: rules, resultTypes: ["violations"] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function audit(page, address) {
  await visit(page, address);
  await expect(page.getByText("Loading the replay")).toHaveCount(0);
  for (const { colorScheme, viewport, rules } of VIEWS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const view = `${address}, ${colorScheme}, ${viewport.width} wide`;
    expect.soft(await seriousViolations(page, rules), view).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, view).toBeLessThanOrEqual(viewport.width);
  }
}

test("a visitor's pages are accessible, and fit a phone", async ({ page }) => {
  const statements = GAMES.map(({ id }) => `/games/${id}?league=wood-1`);
  for (const address of [
    "/",
    "/register",
    "/sign-in",
    "/replay",
    "/link/spent",
    "/nowhere",
    ...statements,
  ]) {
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
  const gamePages = ["", "/editor", "/versions", "/leaderboard", "/matches"].map(
    (tab) => `/games/${GAME}${tab}`,
  );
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
