import fs from "node:fs";
import path from "node:path";
import {
  ask,
  button,
  confirmed,
  expect,
  JOURNEY,
  link,
  myLink,
  PASSWORD,
  tell,
  test,
  visit,
} from "./site";

const GAME = "hex-flood";
const GREEDY = fs.readFileSync(
  path.join(import.meta.dirname, `../../src/games/${GAME}/stepping-stones/wood-2.py`),
  "utf8",
);
const LOSER = GREEDY.replace("print(max(", "print(min(");

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const slips = (page) => page.getByRole("list", { name: "Slips" }).getByText(/\/link\//);

/** Signs the page in as the organiser, and makes a contest with these players. */
async function openClass({ page, organiser, server }, name, roster) {
  await page.context().addCookies(organiser);
  const dates = { startsAt: inHours(-1), endsAt: inHours(1) };
  const { ladder } = await tell(page, "contests.create", {
    name,
    game: GAME,
    rankingMatches: 2,
    ...dates,
  });
  const file = { ladder, base64: btoa(roster), siteUrl: server.url };
  const { players } = await tell(page, "contests.importRoster", file);
  return {
    ladder,
    home: `/contests/${ladder}`,
    links: players.map(({ signInLink }) => signInLink),
  };
}

test("a roster link leads to its contest, and asks before it switches accounts", async ({
  page,
  otherPage,
  organiser,
  server,
}) => {
  const { ladder, home, links } = await openClass(
    { page, organiser, server },
    "Slip Cup",
    "name\nIvy\nJon\n",
  );
  await tell(page, "console.setPaused", { ladder, isPaused: true });
  await otherPage.goto(links[0]);
  await expect(myLink(otherPage, "Ivy")).toBeVisible();
  expect(new URL(otherPage.url()).pathname).toBe(home);
  await otherPage.getByLabel("New password").fill(PASSWORD);
  await button(otherPage, "Set password").click();
  await expect(otherPage.getByText("Your password is saved")).toBeVisible();

  const ivysCookies = await otherPage.context().cookies();
  await visit(otherPage, links[1]);
  await expect(otherPage.getByText("This link signs in Jon, for Slip Cup")).toBeVisible();
  await link(otherPage, "Stay as I am").click();
  await expect(myLink(otherPage, "Ivy")).toBeVisible();
  await visit(otherPage, links[1]);
  await button(otherPage, "Switch account").click();
  await expect(myLink(otherPage, "Jon")).toBeVisible();
  await otherPage.context().addCookies(ivysCookies);
  expect((await otherPage.request.get("/api/v1/me")).status()).toBe(401);
});

test("a namesake needs confirming, and slips that Back has lost are issued again", async ({
  page,
  otherPage,
  organiser,
  server,
}) => {
  const { ladder, home } = await openClass(
    { page, organiser, server },
    "Back Cup",
    "name,id\nKim,1\n",
  );
  await tell(page, "console.setPaused", { ladder, isPaused: true });
  await visit(page, `${home}/manage`);
  await link(page, "Roster").click();
  const file = {
    name: "class.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("name,id\nKim,2\nLee,3\n"),
  };
  await page.getByLabel("Choose a CSV file").setInputFiles(file);
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText(
    'Row 2, Kim: The account of this name has the reference "1"',
  );
  await page.getByLabel("These are the right people").check();
  await button(page, "Enrol 2 players").click();
  await expect(slips(page)).toHaveCount(2);

  await page.goBack();
  await expect(page.getByRole("region", { name: "Deadline" })).toBeVisible();
  await link(page, "Roster").click();
  await button(page, "Issue 2 new links").click();
  await otherPage.goto(await slips(page).last().textContent());
  await expect(myLink(otherPage, "Lee")).toBeVisible();
});

test(
  "a teacher ends a contest, marks a disabled student late, disqualifies, renames and archives",
  JOURNEY,
  async ({ page, otherPage, organiser, server }) => {
    const { ladder, home, links } = await openClass(
      { page, organiser, server },
      "Exam",
      "name\nMax\n",
    );
    await otherPage.goto(links[0]);
    await expect(myLink(otherPage, "Max")).toBeVisible();
    await otherPage.goto("about:blank");
    const bot = await tell(otherPage, "submissions.submit", {
      game: GAME,
      ladder,
      language: "python",
      source: LOSER,
    });
    const { player } = await ask(page, "submissions.report", bot);
    await tell(page, "console.setDisabled", { id: player.id, isDisabled: true });

    await visit(page, `${home}/manage`);
    await confirmed(page, "End now: Exam");
    await expect(page.getByRole("timer")).toHaveText("Ended");
    await link(page, "Final and marks").click();
    await expect(page.getByText("1 player is disabled, and will be left out")).toBeVisible();
    await page.getByLabel("Matches against each boss").fill("2");
    await confirmed(page, "Start the marking");
    const row = page.getByRole("row", { name: /Max/ });
    await expect(row).toContainText("Not marked");
    await tell(page, "console.setDisabled", { id: player.id, isDisabled: false });
    await button(page, "Mark now: Max").click();
    await expect(row).toContainText("Marked late");

    await link(page, "Entries").click();
    await page.getByLabel("Player", { exact: true }).selectOption("Max");
    await page.getByLabel("Becomes").selectOption("disqualified");
    await page.getByLabel("Reason").fill("copied");
    await confirmed(page, "Change the entry");
    await expect(row).toContainText("Disqualified");

    await link(page, "Controls").click();
    await page.getByLabel("Name", { exact: true }).fill("Old Exam");
    await button(page, "Save").click();
    await expect(page.getByRole("heading", { name: "Old Exam" })).toBeVisible();
    await button(page, "Archive the contest").click();
    await expect(button(page, "Bring it back")).toBeVisible();
    await visit(otherPage, "/contests");
    await expect(otherPage.getByText("Old Exam")).toBeHidden();
    await visit(otherPage, home);
    await expect(otherPage.getByText("Disqualified by an organiser: Max.")).toBeVisible();
  },
);
