import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { holdFinal } from "../support/holds";
import { audit } from "./audit";
import { inUtc, test, typed } from "./contest-site";
import {
  ask,
  button,
  confirmed,
  download,
  expect,
  JOURNEY,
  link,
  myLink,
  playOnly,
  problem,
  register,
  submit,
  tell,
  visit,
} from "./site";

const ROOT = path.join(import.meta.dirname, "../..");
const GAME = "hex-flood";
const ladder = "spring-cup";
const CONTEST = `/contests/${ladder}`;
const gamePage = (tab, query = "") => `/games/${GAME}${tab}?ladder=${ladder}${query}`;

// Every duel is lopsided, and so short: one bot plays its worst, and the other only among walls.
const GREEDY = fs.readFileSync(
  path.join(ROOT, `src/games/${GAME}/stepping-stones/wood-2.py`),
  "utf8",
);
const LOSER = GREEDY.replace("print(max(", "print(min(");
const CLIMBER = GREEDY.replace("print(max(", 'print((min if "#" in "".join(board) else max)(');

const ROSTER =
  "Class 4B;\r\nName;Student number\r\nAda;1\r\nÉmile;2\r\n\r\nRival;3\r\n=Absent;4\r\n";

const list = (page, name) => page.getByRole("list", { name, exact: true });
const figure = (page, name) => page.getByRole("figure", { name, exact: true });
const readCsv = ({ text }) => parse(text, { bom: true, columns: true });

async function createContest(page) {
  await visit(page, "/contests");
  await link(page, "New contest").click();
  await page.getByLabel("Name", { exact: true }).fill("Spring Cup");
  await page.getByLabel("Game", { exact: true }).selectOption(GAME);
  await page.getByLabel("Description").fill("Cake for <b>all</b>.");
  await page.getByLabel("Ranking matches").fill("2");
  const times = {
    Start: "10:00",
    Deadline: "09:30",
    "Wood 1 opens": "11:00",
    "Bronze opens": "15:00",
  };
  for (const [label, time] of Object.entries(times))
    await page.getByLabel(label, { exact: true }).fill(typed(time));
  await button(page, "Create contest").click();
  await expect(problem(page)).toHaveText("A contest must end after it starts.");
  await page.getByLabel("Deadline").fill(typed("16:00"));
  await button(page, "Create contest").click();
  await page.getByLabel("New deadline").fill(typed("17:00"));
  await button(page, "Move the deadline").click();
  await expect(page.getByRole("region", { name: "Deadline" })).toContainText("17:00 GMT+5:30");
  const { contest } = await ask(page, "contests.get", { ladder });
  expect(contest).toMatchObject({ startsAt: inUtc("10:00"), endsAt: inUtc("17:00") });
  return figure(page, "Join code").textContent();
}

/** Gives each player's sign-in link. */
async function importRoster(page) {
  const choose = (text) =>
    page
      .getByLabel("Choose a CSV file")
      .setInputFiles({ name: "4B.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  await link(page, "Roster").click();
  await choose(`${ROSTER}Ada;5\r\n`);
  await expect(problem(page)).toContainText(/row 8/i);
  await choose(ROSTER);
  await expect(figure(page, "The roster").getByRole("rowheader")).toHaveText([
    "Ada",
    "Émile",
    "Rival",
    "=Absent",
  ]);
  await button(page, "Enrol 4 players").click();
  const links = readCsv(await download(page, "Download the links as CSV")).map(
    (row) => row.signInLink,
  );
  await expect(list(page, "Slips").getByRole("listitem")).toContainText(links);
  await audit(page);
  return links;
}

async function submitBot(page, source) {
  await visit(page, CONTEST);
  await link(page, "Rules").click();
  await expect(page.getByRole("complementary", { name: "Contest" })).toContainText("Spring Cup");
  await button(page, "Paste code").click();
  await page.getByLabel("Language").selectOption("python");
  await page.getByLabel("Source code").fill(source);
  const id = Number((await submit(page)).split("/").at(-1));
  await page.goto("about:blank");
  return id;
}

async function awaitRanked(page, id, league) {
  await expect
    .poll(() => ask(page, "submissions.report", { id }))
    .toMatchObject({ ladder, league, status: "ranked" });
}

/** Runs in the browser. It gives the first report that a submission's stream sends, or null. */
function firstStreamed(id) {
  const stream = new EventSource(`/api/trpc/submissions.watch?input={"id":${id}}`);
  return new Promise((resolve) => {
    stream.addEventListener("message", ({ data }) => resolve(JSON.parse(data)));
    stream.addEventListener("serialized-error", () => resolve(null));
  }).finally(() => stream.close());
}

/** Each way in which a user could learn of Émile's second bot, and whether they do. */
async function leaks(page, { oldId, newId, matchId }) {
  const get = (address) => page.request.get(address);
  const isServed = async (address) => (await get(address)).ok();
  const says = async (address, words) => (await (await get(address)).text()).includes(words);
  await visit(page, CONTEST);
  const row = await figure(page, "Standings").getByRole("row", { name: /Émile/ }).textContent();
  return {
    standings: row.includes("Wood 1"),
    board: await says(gamePage("/leaderboard", "&league=wood-1"), "Émile"),
    submission: await isServed(`/submissions/${newId}`),
    match: await isServed(`/matches/${matchId}`),
    matchList: await says(gamePage("/matches", `&before=${matchId + 1}`), `"/matches/${matchId}"`),
    restBoard: await says(`/api/v1${gamePage("/leaderboard", "&league=wood-1")}`, "Émile"),
    restSubmission: await isServed(`/api/v1/submissions/${newId}`),
    restOldSubmission: await says(`/api/v1/submissions/${oldId}`, "replaced"),
    replay: await isServed(`/api/v1/matches/${matchId}/replay`),
    stream: (await page.evaluate(firstStreamed, newId)) !== null,
    oldStream: (await page.evaluate(firstStreamed, oldId)).status === "replaced",
  };
}

async function expectSeen(page, secrets, isSeen) {
  const ways = Object.entries(await leaks(page, secrets));
  expect(ways.filter(([, seen]) => seen !== isSeen)).toEqual([]);
}

async function playFinalWithRestart(page, site) {
  await visit(page, `${CONTEST}/manage/results`);
  await page.getByLabel("Matches a finalist").fill("16");
  holdFinal(site.dataFolder);
  await confirmed(page, "Start the final");
  const games = async () => (await ask(page, "contests.finalLog", { ladder }))?.games ?? [];
  await expect.poll(games).not.toEqual([]);
  const before = await games();
  // How an open page rides out a restart depends on what it was doing, and has a test of its own.
  await page.goto("about:blank");
  await site.killAndRestart();
  expect((await games()).length).toBeLessThan(24);
  await tell(page, "console.setPaused", { ladder, isPaused: false });
  await visit(page, `${CONTEST}/manage/results`);
  await expect(page.getByText("The final is over, after 24 matches.")).toBeVisible();
  const after = await games();
  expect(after).toEqual(expect.arrayContaining(before));
  expect(new Set(after.map(({ round, pairing, game }) => [round, pairing, game].join())).size).toBe(
    24,
  );
}

test("a contest runs from its roster to its exports", JOURNEY, async ({ page, newPage, site }) => {
  // It plays some 120 matches, so a busy machine needs longer than for other tests.
  test.slow();
  const [ada, emile, rival, visitor] = await Promise.all([1, 2, 3, 4].map(newPage));
  await site.setTime("09:00");
  await page.goto(site.organiserLink);
  await register(page, "Teacher");
  await playOnly(page, null);

  const code = await test.step("create it", () => createContest(page));

  await test.step("import a roster", async () => {
    const links = await importRoster(page);
    for (const [index, player] of [ada, emile, rival].entries()) {
      await player.goto(links[index]);
      await expect(myLink(player, "Account")).toBeVisible();
    }
    await visit(visitor, CONTEST);
    await expect(visitor.getByRole("timer")).toContainText(/Starts in [45]\d min/);
    await expect(visitor.getByText("Cake for <b>all</b>.")).toBeVisible();
    expect(await visitor.content()).not.toContain(code);
  });

  await test.step("join by the code", async () => {
    await visit(page, CONTEST);
    await page.getByLabel("Join code").fill("wrong");
    await button(page, "Join the contest").click();
    await expect(problem(page)).toContainText("not this contest's join code");
    await page.getByLabel("Join code").fill(code.toLowerCase());
    await button(page, "Join the contest").click();
    await expect(page.getByText("You are in.")).toBeVisible();
  });

  const oldId = await test.step("submit, and open a league by its schedule", async () => {
    await site.setTime("10:05");
    const ids = [
      await submitBot(ada, CLIMBER),
      await submitBot(emile, LOSER),
      await submitBot(rival, LOSER),
    ];
    for (const id of ids) await awaitRanked(page, id, "wood-2");
    await site.setTime("11:00");
    await awaitRanked(page, ids[0], "wood-1");
    await visit(page, `${CONTEST}/manage/progress?state=never-submitted`);
    await expect(list(page, "Players").getByRole("link")).toHaveText(["=Absent", "Teacher"]);
    return ids[1];
  });

  const secrets = await test.step("freeze", async () => {
    await link(page, "Controls").click();
    await button(page, "Freeze the board").click();
    await expect(page.getByText("The board is frozen")).toBeVisible();
    const newId = await submitBot(emile, CLIMBER);
    await awaitRanked(page, newId, "wood-1");
    const { gates } = await ask(page, "submissions.report", { id: newId });
    const secrets = { oldId, newId, matchId: gates.at(-1).games[0].matchId };
    await expectSeen(page, secrets, true);
    for (const outsider of [visitor, rival]) {
      await expectSeen(outsider, secrets, false);
      await expect(outsider.getByText("The board is frozen")).toBeVisible();
    }
    return secrets;
  });

  await test.step("end", async () => {
    await site.setTime("17:00");
    const data = { language: "python", source: CLIMBER };
    const late = await rival.request.post(`/api/v1${gamePage("/submissions")}`, { data });
    expect((await late.json()).message).toContain("closed");
    await expect(rival.getByRole("timer")).toHaveText("Ended");
  });

  await test.step("play the final, with a restart in its middle", async () => {
    await playFinalWithRestart(page, site);
    expect((await visitor.request.get(`${CONTEST}/log`)).status()).toBe(404);
  });

  const podium = await test.step("unfreeze, and recompute the final from its log", async () => {
    await link(page, "Controls").click();
    await confirmed(page, "Unfreeze the board");
    await expect(button(page, "Freeze the board")).toBeVisible();
    await expectSeen(visitor, secrets, true);
    const podium = await list(visitor, "Podium").getByRole("link").allTextContents();
    const { saved } = await download(visitor, "Match log");
    const printed = execFileSync(
      process.execPath,
      [path.join(ROOT, "dist/cli.js"), "standings", saved, "--json"],
      { timeout: 120_000 },
    );
    expect(JSON.parse(printed).standings.map(({ player }) => player)).toEqual(podium);
    expect(podium.toSorted()).toEqual(["Ada", "Rival", "Émile"]);
    await audit(visitor);
    return podium;
  });

  await test.step("play a tournament, whose pairings lead to replays", async () => {
    await link(page, "Tournaments").click();
    const form = page.getByRole("region", { name: "New tournament" });
    await form.getByRole("textbox", { name: "Name" }).fill("Encore");
    await form.getByRole("combobox", { name: "Format" }).selectOption("round-robin");
    await form.getByRole("spinbutton", { name: "Best of" }).fill("2");
    await button(page, "Start the tournament").click();
    await expect(page.getByRole("status")).toContainText("wins");
    await list(page, "Pairings").getByRole("button").click();
    await expect(list(page, "Replays").getByRole("link")).toHaveCount(2);
    await list(page, "Replays").getByRole("link").first().click();
    await page.waitForURL(/\/matches\/\d+/);
  });

  await test.step("mark, and export", async () => {
    await visit(page, `${CONTEST}/manage/results`);
    await page.getByLabel("Matches against each boss").fill("2");
    await confirmed(page, "Start the marking");
    const marks = readCsv(await download(page, "Marks as CSV"));
    expect(marks).toHaveLength(4);
    expect(marks[0]).toMatchObject({ player: "'=Absent", reference: "4", mark: "0" });
    const standings = readCsv(await download(page, "Standings as CSV"));
    expect(standings.map(({ player }) => player)).toEqual([...podium, "'=Absent"]);
    const json = JSON.parse((await download(page, "Standings as JSON")).text);
    expect(json[0]).toMatchObject({ rank: 1, player: podium[0] });
    expect((await rival.request.get(`${CONTEST}/manage/export`)).status()).toBe(403);
    await audit(page);
  });
});
