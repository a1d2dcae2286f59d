import { inUtc, test } from "./contest-site";
import {
  button,
  expect,
  GAME,
  JOURNEY,
  link,
  playOnly,
  register,
  STARTER,
  submit,
  tell,
  visit,
} from "./site";

const ladder = "cup";
const CONTEST = `/contests/${ladder}`;
const gamePage = (tab = "") => `/games/${GAME}${tab}?ladder=${ladder}`;

const OPENS = /opens on .* 10:00 GMT\+5:30/;
const closedAt = (time) => new RegExp(`closed on .* ${time} GMT\\+5:30`);

const main = (page) => page.getByRole("main");
const moveDeadline = (page, time) =>
  tell(page, "contests.moveDeadline", { ladder, endsAt: inUtc(time) });

/** Skips the wait until an open page next asks the server. */
const returnToTab = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function pasteStarter(page) {
  await visit(page, gamePage());
  await button(page, "Paste code").click();
  await page.getByLabel("Language").selectOption("python");
  await page.getByLabel("Source code").fill(STARTER);
}

test.beforeEach(async ({ page, site }) => {
  await site.setTime("09:00");
  await page.goto(site.organiserLink);
  await register(page, "Teacher");
  await playOnly(page, null);
  const dates = { startsAt: inUtc("10:00"), endsAt: inUtc("16:00") };
  await tell(page, "contests.create", { name: "Cup", game: GAME, ...dates });
  await tell(page, "contests.join", { ladder });
});

test("open pages offer to submit only while the contest runs", JOURNEY, async ({ page, site }) => {
  await pasteStarter(page);
  await expect(button(page, "Submit")).toHaveCount(0);
  await expect(main(page)).toContainText(OPENS);

  await site.setTime("10:00");
  await expect(button(page, "Submit")).toBeVisible();
  await site.setTime("16:00");
  await expect(main(page)).toContainText(closedAt("16:00"));
  await expect(button(page, "Submit")).toHaveCount(0);

  await moveDeadline(page, "18:00");
  await returnToTab(page);
  await expect(page.getByLabel("Source code")).toHaveValue(STARTER);
  await submit(page);

  for (const [address, offer, end] of [
    [CONTEST, link(page, "Write your bot"), "17:00"],
    [gamePage("/versions"), button(page, "Resubmit"), "18:00"],
    [gamePage("/editor"), button(page, "Submit"), "19:00"],
  ]) {
    await moveDeadline(page, "23:00");
    await visit(page, address);
    await expect(offer).toBeVisible();
    await moveDeadline(page, end);
    await site.setTime(end);
    await returnToTab(page);
    await expect(main(page)).toContainText(closedAt(end));
    await expect(offer).toHaveCount(0);
  }
  await button(page, "Test").click();
  await expect(page.getByLabel("Recent tests")).toBeVisible();
});

test(
  "a browser whose clock is past the deadline keeps the server's time",
  JOURNEY,
  async ({ page, site }) => {
    await site.setTime("10:00");
    await page.clock.setSystemTime(inUtc("19:00"));
    await pasteStarter(page);
    await expect(button(page, "Submit")).toBeVisible();

    await site.setTime("12:00");
    await page.clock.setSystemTime(inUtc("23:00"));
    await expect(page.getByRole("timer")).toHaveText(/Ends in (4 h 0|3 h \d+) min/);
    await submit(page);
    await link(page, "My versions").click();
    await expect(button(page, "Resubmit")).toBeVisible();
  },
);

test(
  "the countdown ends, though the deadline passes while the page loads",
  JOURNEY,
  async ({ page, site }) => {
    await site.setTime("15:59");
    await page.route("**/_next/static/**/*.js", async (route) => {
      await site.setTime("16:01");
      await route.continue();
    });
    await visit(page, "/contests");
    await expect(page.getByRole("timer")).toHaveText("Ended");
  },
);
