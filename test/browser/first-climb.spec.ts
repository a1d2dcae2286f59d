import {
  button,
  expect,
  GAME,
  JOURNEY,
  link,
  MINER_FILE,
  register,
  scrubber,
  submit,
  test,
  visit,
} from "./site";

test.use({ playing: GAME });

test("a new player registers, beats the first boss, finds their row and watches a replay", async ({
  page,
}) => {
  await visit(page, "/");
  await expect(link(page, "Open replay")).toBeVisible();
  await page.getByRole("main").locator(`a[href="/games/${GAME}"]`).click();
  await expect(page.getByText("The rules in Wood 2")).toBeVisible();
  await link(page, "Create an account").click();
  await register(page, "Newcomer");

  await page.getByLabel("Source file or zip").setInputFiles(MINER_FILE);
  await submit(page);
  await expect(page.getByRole("heading", { name: "Promoted to Wood 1!" })).toBeVisible();
  const duel = page.getByRole("region", { name: "Wood 2 boss duel" });
  await expect(duel.getByRole("img", { name: /^Ahead by 1[01]$/ })).toBeVisible();

  await link(page, "See the leaderboard").click();
  const rows = page.getByRole("table", { name: "Wood 1 leaderboard" }).locator("tbody tr");
  await expect(rows.first()).toContainText("Boss");
  await expect(rows.filter({ hasText: "Newcomer" })).toContainText("You");
  await page.getByRole("searchbox").fill("newc");
  await page.keyboard.press("Enter");
  await expect(rows).toHaveText([/Newcomer/]);

  await link(page, "Replays of Newcomer").click();
  await page.getByRole("list", { name: "Matches" }).getByRole("link").first().click();
  await button(page, "Next turn").click();
  await button(page, "Next turn").click();
  await expect(scrubber(page)).toHaveValue("2");
  await expect(page.getByRole("figure", { name: "Answer of Newcomer" })).toContainText("DIG");
});

test(
  "a starter goes into the form as it is, and can start in Bronze",
  JOURNEY,
  async ({ page }) => {
    await visit(page, `/register?next=/games/${GAME}`);
    await register(page, "Veteran");
    await button(page, "JavaScript").click();
    const starter = await page.getByRole("figure", { name: /\.js$/ }).textContent();
    await button(page, "Use this").click();
    await expect(page.getByLabel("Source code")).toHaveValue(starter);
    await page.getByLabel("Start in Bronze").check();
    await submit(page);
    await expect(page.getByRole("region", { name: "Bronze boss duel" })).toBeVisible();
  },
);
