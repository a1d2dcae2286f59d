import { GAMES } from "@/games";
import {
  button,
  expect,
  featuredMatch,
  GAME,
  JOURNEY,
  problem,
  scrubber,
  test,
  visit,
} from "./site";

test.use({ playing: GAME });

const picture = (page) =>
  page.getByRole("img", { name: /board$/ }).evaluate((canvas) => canvas.toDataURL());

for (const { id, name } of GAMES) {
  test.describe(() => {
    test.use({ playing: id });

    test(
      `a ${name} replay plays, steps, and keeps its turn in the address`,
      JOURNEY,
      async ({ page }) => {
        const match = await featuredMatch(page, id);
        await page.emulateMedia({ reducedMotion: "no-preference" });
        await visit(page, match);
        await expect(scrubber(page)).not.toHaveValue("0");
        const historyLength = await page.evaluate(() => history.length);

        await page.keyboard.press("Home");
        await expect(scrubber(page)).toHaveValue("0");
        const atStart = await picture(page);
        for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
          await page.keyboard.press(key);
        await expect(page).toHaveURL(`${match}?turn=2`);
        expect(await picture(page)).not.toBe(atStart);
        expect(await page.evaluate(() => history.length)).toBe(historyLength);

        await page.reload();
        await expect(scrubber(page)).toHaveValue("2");
        await expect(button(page, "Play")).toBeVisible();
        await page.keyboard.press("Space");
        await expect(scrubber(page)).not.toHaveValue("2");
        await page.keyboard.press("End");
        await expect(scrubber(page)).toHaveValue(await scrubber(page).getAttribute("max"));
      },
    );
  });
}

test("with reduced motion a replay waits, and the viewer explains its keys and its board", async ({
  page,
}) => {
  await visit(page, await featuredMatch(page, GAME));
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Next event");
  await page.keyboard.press("Escape");

  const wholeTruth = await picture(page);
  await page.getByRole("group", { name: "Seen by" }).getByRole("button").last().click();
  await expect.poll(() => picture(page)).not.toBe(wholeTruth);
  await page.getByRole("img", { name: /board$/ }).hover();
  await expect(page.getByRole("tooltip")).toBeVisible();
});

test("a chosen speed is kept for the next replay of that game", async ({ page }) => {
  const match = await featuredMatch(page, GAME);
  await visit(page, match);
  await page.getByLabel("Speed").selectOption("4");
  await expect(page).toHaveURL(/speed=4/);
  await visit(page, match);
  await expect(page.getByLabel("Speed")).toHaveValue("4");
});

test("a replay that fails to load says so, and can be tried again", async ({ page }) => {
  const match = await featuredMatch(page, GAME);
  await page.route("**/replay", (route) => route.abort(), { times: 1 });
  await visit(page, match);
  await expect(problem(page)).toContainText("The server can't be reached.");
  await button(page, "Try again").click();
  await expect(scrubber(page)).toBeVisible();
});

test("a phone can zoom in on a board, and the page stays as wide as it was", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, await featuredMatch(page, GAME));
  const width = async () => (await page.getByRole("img", { name: /board$/ }).boundingBox()).width;
  await button(page, "Zoom in").click();
  expect(await width()).toBeGreaterThan(2 * 360);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await button(page, "Zoom out").click();
  expect(await width()).toBeLessThan(360);
});
