// What a player sees when a step goes wrong, or follows on another.
import {
  button,
  download,
  expect,
  GAME,
  JOURNEY,
  link,
  myLink,
  PASSWORD,
  problem,
  register,
  sendCredentials,
  signInAsNew,
  tell,
  test,
  visit,
} from "./site";

const CUT_OFF = "The server can't be reached";

async function changePassword(page, current) {
  await page.getByLabel("Current password").fill(current);
  await page.getByLabel("New password").fill(PASSWORD);
  await button(page, "Change password").click();
}

async function createToken(page, name) {
  await page.getByLabel("Token name").fill(name);
  await button(page, "Create token").click();
  await expect(button(page, `Revoke ${name}`)).toBeVisible();
}

test("a form that fails keeps what was typed, and says why", JOURNEY, async ({ page, context }) => {
  await visit(page, "/register?next=/account");
  for (const [length, reason] of [
    [2000, "A name has at most 40 characters."],
    [70_000, "A form holds at most 64 KB."],
  ]) {
    await sendCredentials(page, "Create account", "x".repeat(length));
    await expect(problem(page)).toHaveText(reason);
  }
  await context.setOffline(true);
  await sendCredentials(page, "Create account", "Commuter");
  await expect(problem(page)).toContainText(CUT_OFF);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Commuter");
  await expect(page.getByLabel("Password")).toHaveValue(PASSWORD);
  await context.setOffline(false);
  await button(page, "Create account").click();
  await expect(myLink(page, "Commuter")).toBeVisible();

  await page.getByLabel("Token name").fill("half a na");
  await context.setOffline(true);
  await button(page, "Sign out").click();
  await expect(problem(page)).toContainText(CUT_OFF);
  await expect(page.getByLabel("Token name")).toHaveValue("half a na");
});

test("a form works before any script has loaded", JOURNEY, async ({ browser, server }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${server.url}/register`);
  await sendCredentials(page, "Create account", "deleted  PLAYER");
  await expect(problem(page)).toContainText("is kept for deleted accounts");
  await register(page, "Minimalist");
  await page.close();
});

test("the account page shows no news that has been overtaken", JOURNEY, async ({ page }) => {
  const saved = page.getByText("Your password is saved");
  const secret = page.getByRole("figure", { name: "Secret" });
  await visit(page, "/register?next=/account");
  await register(page, "Fidget");
  await createToken(page, "old");
  await createToken(page, "new");
  await button(page, "Revoke old").click();
  await expect(button(page, "Revoke old")).toHaveCount(0);
  await expect(secret).toBeVisible();
  await button(page, "Revoke new").click();
  await expect(secret).toHaveCount(0);

  await createToken(page, "last");
  await changePassword(page, PASSWORD);
  await expect(saved).toBeVisible();
  await expect(secret).toHaveCount(0);
  await changePassword(page, "a wrong one");
  await expect(problem(page)).toContainText("not your current password");
  await expect(saved).toHaveCount(0);

  await changePassword(page, PASSWORD);
  await expect(saved).toBeVisible();
  await page.getByLabel("Token name").fill(" ");
  await button(page, "Create token").click();
  await expect(problem(page)).toContainText("can't be empty");
  await expect(saved).toHaveCount(0);
});

test("a download that is refused leads to a page", JOURNEY, async ({ page, organiserPage }) => {
  const { ladder } = await tell(organiserPage, "contests.create", {
    name: "Download Cup",
    game: GAME,
    startsAt: "2999-01-01T00:00:00Z",
    endsAt: "2999-01-02T00:00:00Z",
  });
  await visit(page, "/register?next=/account");
  await register(page, "Archivist");
  await page.context().clearCookies();
  await link(page, "Export my data").click();
  await expect(page.getByText("You are signed out")).toBeVisible();
  await sendCredentials(page, "Sign in", "Archivist");
  expect((await download(page, "Export my data")).text).toContain("Archivist");

  await visit(page, `/contests/${ladder}/manage/export`);
  await expect(page.getByRole("heading", { name: "For organisers only" })).toBeVisible();
  await visit(page, `/contests/${ladder}/log`);
  await page.context().clearCookies();
  await button(page, "Join the contest").click();
  await expect(problem(page)).toContainText("You are signed out");
});

test(
  "on a phone, every way around the site is 44 px each way",
  JOURNEY,
  async ({ page, server }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    async function expectLargeTargets(address) {
      await visit(page, address);
      const targets = page.locator(":is(nav, body > header, body > footer) :is(a, button), .chip");
      const small = await targets.evaluateAll((all) =>
        all
          .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
          .map((it) => it.outerHTML),
      );
      expect(small, address).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(390);
    }
    await expectLargeTargets("/");
    await signInAsNew(page, server, "Al");
    for (const tab of ["", "/leaderboard", "/matches"])
      await expectLargeTargets(`/games/${GAME}${tab}`);
  },
);
