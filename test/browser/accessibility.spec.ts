import { GAMES } from "@/games";
import { audit } from "./audit";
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
  tell,
  test,
  visit,
} from "./site";

/** Auditing every page takes minutes, so `npm run verify` does it. */
const SLOW = { tag: "@slow" };

/** The longest name there can be, with nowhere to break it. */
const WIDE_NAME = "W".repeat(40);

test("a visitor's pages are accessible, and fit a phone", SLOW, async ({ page }) => {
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

test.describe(() => {
  test.use({ playing: GAME });

  test("a player's pages are accessible, and fit a phone", SLOW, async ({ page, server }) => {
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
      "/organiser",
      ...gamePages,
    ]) {
      await audit(page, address);
    }
  });
});

test("the console is accessible, and fits a phone", SLOW, async ({ page, organiser }) => {
  await page.context().addCookies(organiser);
  for (const tab of ["", "/players", "/ladders", `/ladders/${GAME}`, "/log"]) {
    await audit(page, `/organiser${tab}`);
  }
});

test("a contest's pages are accessible, and fit a phone", SLOW, async ({ page, organiser }) => {
  await page.context().addCookies(organiser);
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  const { ladder } = await tell(page, "contests.create", {
    name: WIDE_NAME,
    description: WIDE_NAME,
    game: GAME,
    startsAt: inDays(0),
    endsAt: inDays(2),
    opensAt: { bronze: inDays(1) },
    needsCode: true,
  });
  await tell(page, "console.setPaused", { ladder, isPaused: true });
  await tell(page, "announcements.post", { ladder, text: WIDE_NAME });
  await tell(page, "contests.setFrozen", { ladder, isFrozen: true });
  const tabs = [
    "",
    "/manage",
    "/manage/announcements",
    "/manage/roster",
    "/manage/entries",
    "/manage/progress",
    "/manage/copies",
    "/manage/tournaments",
  ];
  const own = tabs.map((tab) => `/contests/${ladder}${tab}`);
  const board = `/games/${GAME}/leaderboard?ladder=${ladder}`;
  for (const address of ["/contests", "/contests/new", ...own, board]) await audit(page, address);
});

test(
  "a tournament of each format is accessible, and fits a phone",
  SLOW,
  async ({ page, organiser }) => {
    await page.context().addCookies(organiser);
    for (const format of ["knockout", "swiss", "round-robin"]) {
      const settings = { ladder: GAME, name: WIDE_NAME, entrants: 3, includesHouseBots: true };
      const { id } = await tell(page, "tournaments.create", { ...settings, format });
      await visit(page, `/tournaments/${id}`);
      await expect(page.getByRole("list", { name: "Tie-breaks" })).toBeVisible();
      await audit(page);
      await tell(page, "tournaments.stop", { id });
    }
  },
);

test("the first key skips to the content", async ({ page }) => {
  await visit(page, "/sign-in");
  await page.keyboard.press("Tab");
  await expect(link(page, "Skip to the content")).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Name", { exact: true })).toBeFocused();
});

test("a chosen theme is in the next page as it arrives, so nothing flashes", async ({ page }) => {
  await visit(page, "/sign-in");
  await button(page, "Use the dark theme").click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  const response = await visit(page, "/register");
  expect(await response.text()).toMatch(/<html [^>]*data-theme="dark"/);
});
