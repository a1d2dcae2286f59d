import {
  ask,
  button,
  confirmed,
  download,
  expect,
  GAME,
  link,
  myLink,
  signInAsNew,
  tell,
  test,
  visit,
} from "./site";

test("an organiser resets, disables and enables a player, and the log says so", async ({
  page,
  otherPage,
  server,
  organiser,
}) => {
  await signInAsNew(otherPage, server, "Forgetful");
  await page.context().addCookies(organiser);
  await visit(page, "/organiser/players?search=forget");

  await button(page, "Disable: Forgetful").click();
  await button(page, "Cancel").click();
  await confirmed(page, "Reset link: Forgetful");
  const resetLink = await page.getByRole("figure", { name: "Secret" }).textContent();
  await visit(otherPage, "/account");
  await expect(otherPage).toHaveURL(/sign-in/);
  await otherPage.goto(resetLink);
  await expect(myLink(otherPage, "Forgetful")).toBeVisible();

  await confirmed(page, "Disable: Forgetful");
  await button(page, "Enable: Forgetful").click();
  await expect(button(page, "Disable: Forgetful")).toBeVisible();
  await link(page, "Log").click();
  const lines = page.getByRole("listitem").filter({ hasText: "Forgetful" });
  await expect(lines).toHaveText([/ enabled /, / disabled /, / issued a reset link for /]);
});

test("the register page says when registration is closed", async ({
  page,
  otherPage,
  organiser,
}) => {
  await page.context().addCookies(organiser);
  await visit(page, "/organiser/players");
  await button(page, "Close registration").click();
  await expect(button(page, "Open registration")).toBeVisible();
  await visit(otherPage, "/register");
  const heading = await otherPage.getByRole("heading", { level: 1 }).textContent();
  // Other tests share this server, so it is opened again before anything can fail.
  await button(page, "Open registration").click();
  await expect(button(page, "Close registration")).toBeVisible();
  expect(heading).toBe("Registration is closed");
});

test("a contest gains Gold, under a boss copied from a bot", async ({ page, organiser }) => {
  const game = "tetris";
  await page.context().addCookies(organiser);
  const dates = { startsAt: new Date().toISOString(), endsAt: "2999-01-01T00:00:00.000Z" };
  const { ladder } = await tell(page, "contests.create", { name: "Growing", game, ...dates });
  await visit(page, `/contests/${ladder}/manage`);
  await page.locator("summary", { hasText: "Add Gold" }).click();
  await page.getByLabel("The boss's name").fill("Copycat");
  await confirmed(page, "Add Gold");
  await expect(page.locator("summary", { hasText: "Add Legend" })).toBeVisible();
  const { leagues } = await ask(page, "games.overview", { game, ladder });
  expect(leagues.at(-2).gate).toMatchObject({ leadsTo: "gold", boss: { name: "Copycat" } });
});

test("a player is turned away from every page of the console", async ({ page, server }) => {
  await signInAsNew(page, server, "Curious");
  for (const tab of ["players", "ladders", `ladders/${GAME}`, "log"]) {
    await visit(page, `/organiser/${tab}`);
    await expect(page.getByRole("heading", { name: "For organisers only" })).toBeVisible();
  }
});

test("a player exports their data, and deletes their account", async ({ page, server }) => {
  await signInAsNew(page, server, "Leaver");
  await visit(page, "/account");
  expect(JSON.parse((await download(page, "Export my data")).text).account.name).toBe("Leaver");
  await page.getByText("Leave for good").click();
  await confirmed(page, "Delete my account");
  await expect(page.getByText("Your account is deleted.")).toBeVisible();
  await expect(myLink(page, "Sign in")).toBeVisible();
});

test("a page whose refresh is cut off says so, and comes back with the server", async ({
  page,
  organiser,
}) => {
  await page.context().addCookies(organiser);
  await visit(page, "/organiser");
  const isRefresh = ({ searchParams }) => searchParams.has("_rsc");
  await page.route(isRefresh, async (route) => {
    await page.route("**/api/health", (health) => health.abort());
    const response = await route.fetch();
    const text = await response.text();
    await route.fulfill({
      response,
      body: text.slice(0, text.lastIndexOf("\n", text.length / 2) + 1),
    });
  });
  await expect(page.getByRole("heading", { name: "The server can't be reached" })).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByRole("heading", { name: "Server failures" })).toBeVisible();
});
