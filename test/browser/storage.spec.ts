import { restClient } from "../support/rest";
import {
  button,
  confirmed,
  expect,
  GAME,
  JOURNEY,
  link,
  problem,
  signInAsNew,
  tell,
  test,
  visit,
} from "./site";

/** It does not compile, so it soon is an old version. */
const brokenBot = (name) => `def ${name}(\n#${"x".repeat(200 * 1024)}`;

test.use({ playing: GAME });
test.afterEach(({ organiserPage }) => tell(organiserPage, "console.setQuota", { megabytes: 1024 }));

test(
  "an organiser sets a quota, and a player who meets it makes room",
  JOURNEY,
  async ({ page, otherPage, server, organiser }) => {
    await otherPage.context().addCookies(organiser);
    await visit(otherPage, "/organiser");
    await otherPage.getByLabel("Megabytes for each player").fill("1");
    await button(otherPage, "Set quota").click();
    await expect(otherPage.getByText("Each player may keep 1 MB")).toBeVisible();
    await expect(otherPage.getByLabel("Megabytes for each player")).toHaveValue("1");

    const api = restClient(server.url, (await signInAsNew(page, server, "Hoarder")).token);
    const ids = [];
    for (const name of ["a", "b", "c", "d", "e"]) {
      const { body } = await api.submit(GAME, { language: "python", source: brokenBot(name) });
      await expect
        .poll(() => api.get(`submissions/${body.id}`))
        .toMatchObject({ status: "rejected" });
      ids.push(body.id);
    }
    await expect(otherPage.getByRole("region", { name: "Who stores most" })).toContainText(
      "Hoarder",
    );

    await visit(page, `/games/${GAME}`);
    const file = { name: "bot.py", mimeType: "text/plain", buffer: Buffer.from(brokenBot("f")) };
    await page.locator("input[type=file]").setInputFiles(file);
    await button(page, "Submit").click();
    await expect(problem(page)).toContainText("of your storage quota of 1 MB");
    const [account] = await Promise.all([
      page.context().waitForEvent("page"),
      link(page, "Open the page").click(),
    ]);
    await account.locator("next-route-announcer").waitFor({ state: "attached" });
    await confirmed(account, "Erase: Crystal Rush v1");
    await expect(account.getByText("Your sources take 800 KB of your 1 MB")).toBeVisible();
    await account.getByLabel("Latest versions to keep").fill("3");
    await confirmed(account, "Erase older sources");
    await expect(account.getByText("Freed 200 KB, from 1 version.")).toBeVisible();

    await visit(account, `/games/${GAME}/versions?old=${ids[0]}&new=${ids[4]}`);
    await expect(problem(account)).toHaveText("The source of version 1 has been erased.");
    account.once("dialog", (dialog) => dialog.accept());
    await button(account, "Erase").last().click();
    await expect(account.getByText("Source erased")).toHaveCount(3);
    await visit(account, `/submissions/${ids[0]}`);
    await expect(account.getByText("Source erased")).toBeVisible();
    await visit(account, `/games/${GAME}/editor?version=${ids[0]}`);
    await expect(problem(account)).toContainText("The source of version 1 has been erased.");
    await expect(account.getByLabel("Open a version").getByRole("option")).toHaveCount(3);

    await button(page, "Submit").click();
    await page.waitForURL(/\/submissions\/\d+$/);
  },
);
