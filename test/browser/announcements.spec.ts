import { audit } from "./audit";
import {
  button,
  confirmed,
  expect,
  GAME,
  JOURNEY,
  problem,
  STARTER,
  signInAsNew,
  tell,
  test,
  visit,
} from "./site";

const banner = (page) => page.getByRole("complementary", { name: "Announcement" });

/** Makes a contest whose ladder is paused, and gives its name in URLs. */
async function openContest(organiserPage, name) {
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  const dates = { startsAt: inDays(-1), endsAt: inDays(1) };
  const { ladder } = await tell(organiserPage, "contests.create", { name, game: GAME, ...dates });
  await tell(organiserPage, "console.setPaused", { ladder, isPaused: true });
  return ladder;
}

async function post(page, text) {
  await page.getByLabel("Text", { exact: true }).fill(text);
  await button(page, "Post").click();
}

/** Skips the wait for the page's next look. */
const awaitLook = (page) => page.clock.fastForward(5000);

test("a player in the editor sees announcements come and go, with no reload", async ({
  page,
  otherPage: teacher,
  organiser,
  server,
}) => {
  await teacher.context().addCookies(organiser);
  const ladder = await openContest(teacher, "Live Cup");
  await page.clock.install();
  await signInAsNew(page, server, "Listener");
  await visit(page, `/games/${GAME}/editor?ladder=${ladder}`);
  const code = page.getByRole("region", { name: "Code" });
  await code.getByRole("textbox").first().fill("# my draft");
  const before = await code.boundingBox();
  const liveRegions = await page.locator("[aria-live=polite]").elementHandles();

  await visit(teacher, `/contests/${ladder}/manage/announcements`);
  const posted = teacher.getByRole("region", { name: "Posted so far" }).getByRole("listitem");
  await post(teacher, "<b>Pizza</b> at six");
  await expect(posted).toHaveCount(1);
  await awaitLook(page);
  await expect(banner(page)).toContainText("<b>Pizza</b> at six");
  const spoken = await Promise.all(liveRegions.map((region) => region.textContent()));
  expect(spoken).toContainEqual(expect.stringContaining("Announcement: <b>Pizza</b>"));

  await post(teacher, `Rules changed${"\nand more".repeat(100)}`);
  await expect(posted).toHaveCount(2);
  await awaitLook(page);
  await expect(banner(page)).toContainText("Rules changed");
  const after = await code.boundingBox();
  expect(after.y + after.height).toBeCloseTo(before.y + before.height);
  expect(before.height - after.height).toBeLessThan(80);
  await expect(code).toContainText("# my draft");

  await button(page, "Read all 2").click();
  const listed = page.getByRole("dialog").getByRole("listitem");
  await expect(listed).toContainText(["Rules changed", "<b>Pizza</b> at six"]);
  await expect(listed.locator("time")).toHaveCount(2);

  await confirmed(teacher, /^Remove: "Rules changed/);
  await expect(posted).toHaveCount(1);
  await awaitLook(page);
  await expect(listed).toHaveText([/Pizza/]);
  await button(page, "Close").click();
  await expect(banner(page)).toContainText("Pizza");
});

test(
  "each of a contest's pages gets an announcement, and the open ladder's do not",
  JOURNEY,
  async ({ page, organiserPage, server }) => {
    const ladder = await openContest(organiserPage, "Every Page Cup");
    await page.clock.install();
    await signInAsNew(page, server, "Wanderer");
    const bot = { game: GAME, ladder, language: "python", source: STARTER };
    const { id } = await tell(page, "submissions.submit", bot);
    const tabs = ["", "/editor", "/versions", "/leaderboard", "/matches"];
    for (const address of [
      `/contests/${ladder}`,
      `/submissions/${id}`,
      ...tabs.map((tab) => `/games/${GAME}${tab}?ladder=${ladder}`),
    ]) {
      await visit(page, address);
      await tell(organiserPage, "announcements.post", { ladder, text: `For ${address}` });
      await awaitLook(page);
      await expect(banner(page)).toContainText(`For ${address}`);
    }
    await button(page, "Read all 7").click();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(7);
    await audit(page);
    await button(page, "Close").click();
    await page.getByRole("link", { name: "Go to the open ladder" }).click();
    await expect(banner(page)).toHaveCount(0);
  },
);

test("a text that is too long is refused, and stays in its field", async ({ page, organiser }) => {
  await page.context().addCookies(organiser);
  await visit(page, `/contests/${await openContest(page, "Wordy Cup")}/manage/announcements`);
  await post(page, "x".repeat(1001));
  await expect(problem(page)).toContainText("at most 1,000 characters, not 1,001");
  await expect(page.getByLabel("Text", { exact: true })).toHaveValue("x".repeat(1001));
});
