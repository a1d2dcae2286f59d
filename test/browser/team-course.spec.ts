import fs from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import {
  answerProvider,
  person,
  providerLink,
  signInThrough,
  startProvider,
} from "../support/oidc";
import { startServer } from "../support/server";
import { audit } from "./audit";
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
  visit,
  watchedTest,
} from "./site";

const GAME = "hex-flood";
const ladder = "algorithms-2";
const CONTEST = `/contests/${ladder}`;
const BOARD = `/games/${GAME}/leaderboard?ladder=${ladder}&league=wood-2`;

// It plays its worst, so that its duel is short.
const BOT = fs
  .readFileSync(
    path.join(import.meta.dirname, `../../src/games/${GAME}/stepping-stones/wood-2.py`),
    "utf8",
  )
  .replace("print(max(", "print(min(");

const ADA = person("A. Lovelace", "ada@uni.example");
const BEN = person("Ben", "Ben@uni.example");
const CLEO = person("Cleo", "cleo@uni.example");
const NAT = person("Nat", "nat@uni.example");
const OUTSIDER = person("Eve", "eve@elsewhere.example");
const IMPOSTOR = person("Mallory", ADA.email, { sub: "mallory", email_verified: false });

const ROSTER = `Name;Student number;E-mail;Team
Ada;1;ada@uni.example;Owls
Ben;2;ben@uni.example;Owls
Cleo;3;cleo@uni.example;
Dan;4;dan@uni.example;
`;

const test = watchedTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this.
  server: async ({}, use) => {
    const provider = await startProvider([ADA, BEN, CLEO, NAT, OUTSIDER, IMPOSTOR]);
    const flags = ["--workers", "2", "--oidc-domain", "uni.example", "--oidc-only"];
    const server = await startServer({ env: provider.env, flags });
    await use(server);
    await Promise.all([server.stop(), provider.stop()]);
  },
  baseURL: ({ server }, use) => use(server.url),
});

const region = (page, name) => page.getByRole("region", { name, exact: true });
const status = async (page, address) => (await page.request.get(address)).status();

async function createContest(page) {
  await visit(page, "/contests/new");
  await page.getByLabel("Name", { exact: true }).fill("Algorithms 2");
  await page.getByLabel("Game", { exact: true }).selectOption(GAME);
  await page.getByLabel("Top league").selectOption("bronze");
  await page.getByLabel("Deadline").fill(`${new Date().getFullYear() + 2}-01-01T12:00`);
  await page.getByLabel("Keep it private").check();
  await page.getByLabel("Most players in a team").fill("2");
  await page.getByLabel("Ranking matches").fill("2");
  await button(page, "Create contest").click();
  return page.getByRole("figure", { name: "Join code" }).textContent();
}

async function importRoster(page) {
  const choose = (text) =>
    page
      .getByLabel("Choose a CSV file")
      .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await link(page, "Roster").click();
  await choose(`${ROSTER}Eli;5;eli@uni.example;Owls`);
  await expect(problem(page)).toContainText('Row 6: The team "Owls" would have 3 players');
  await choose(ROSTER);
  await button(page, "Enrol 4 players").click();
  await expect.poll(() => ask(page, "contests.entries", { ladder })).toHaveLength(5);
}

async function submitBot(page, source) {
  await visit(page, `/games/${GAME}?ladder=${ladder}`);
  await button(page, "Paste code").click();
  await page.getByLabel("Language").selectOption("python");
  await page.getByLabel("Source code").fill(source);
  const address = await submit(page);
  const id = Number(address.split("/").at(-1));
  await expect
    .poll(() => ask(page, "submissions.report", { id }))
    .toMatchObject({ status: "ranked" });
  return address;
}

test(
  "a private contest of teams runs from its roster to its marks",
  JOURNEY,
  async ({ page, newPage, server }) => {
    const [ada, ben, cleo, nat] = await Promise.all([1, 2, 3, 4].map(newPage));
    await page.goto(server.organiserLink);
    await register(page, "Teacher");
    await playOnly(page, null);
    const code = await createContest(page);
    await importRoster(page);

    await test.step("another domain and an unverified address are turned away", async () => {
      await nat.goto(CONTEST);
      await signInThrough(nat, OUTSIDER);
      await expect(problem(nat)).toContainText("for addresses at uni.example");
      await signInThrough(nat, IMPOSTOR);
      await expect(problem(nat)).toContainText("no verified address");
    });

    await test.step("an address opens its row's account, and the callback only once", async () => {
      await ada.goto(CONTEST);
      await providerLink(ada).click();
      const arriving = ada.waitForRequest(/\/callback\/oidc/);
      await answerProvider(ada, ADA);
      await expect(myLink(ada, "Ada")).toBeVisible();
      await expect(region(ada, "Your team")).toContainText("Ada, Ben");
      await nat.goto((await arriving).url());
      await expect(problem(nat)).toContainText("That sign-in has been used");
      expect(await status(nat, "/api/v1/me")).toBe(401);
      for (const [student, someone] of [
        [ben, BEN],
        [cleo, CLEO],
      ]) {
        await student.goto(CONTEST);
        await signInThrough(student, someone);
        await expect(student).toHaveURL(CONTEST);
      }
    });

    const owlsBot = await test.step("teammates share their versions", async () => {
      const address = await submitBot(ada, `# Ada wrote this.\n${BOT}`);
      await visit(ben, `/games/${GAME}/versions?ladder=${ladder}`);
      await expect(ben.getByRole("list", { name: "Versions" })).toContainText("by Ada");
      await visit(ben, address);
      await expect(ben.getByText("# Ada wrote this.")).toBeVisible();
      expect(await status(cleo, `/api/v1${address}/source`)).toBe(403);
      return address;
    });

    await test.step("a student who is not on the roster sees nothing without the code", async () => {
      await nat.goto(CONTEST);
      await signInThrough(nat, NAT);
      await expect(nat.getByRole("heading", { name: "A private contest" })).toBeVisible();
      const [match] = (await ask(ada, "matches.list", { game: GAME, ladder })).matches;
      for (const address of [
        owlsBot,
        `/matches/${match.id}`,
        `/api/v1/matches/${match.id}/replay`,
      ]) {
        expect(await status(nat, address), address).toBe(404);
      }
      await visit(nat, "/contests");
      await expect(nat.getByText("There is no contest yet")).toBeVisible();
      await visit(nat, BOARD);
      await nat.getByLabel("Join code").fill(code);
      await button(nat, "Join the contest").click();
      await expect(nat.getByRole("figure", { name: "Standings" })).toContainText("Ada, Ben");
    });

    await test.step("a team forms by invitation", async () => {
      await submitBot(cleo, BOT);
      await visit(cleo, CONTEST);
      const invite = async (name) => {
        await cleo.getByLabel("A player to invite").fill(name);
        await button(cleo, "Invite").click();
      };
      await invite("Ben");
      await expect(problem(cleo)).toContainText('"Ben" is in the team "Owls" already');
      await invite("nat");
      await expect(cleo.getByText("Nat is invited.")).toBeVisible();
      await visit(nat, CONTEST);
      await audit(nat);
      await button(nat, "Accept: Cleo").click();
      await nat.getByText("Rename or leave").click();
      await nat.getByLabel("Team name").fill("<b>Larks</b>");
      await button(nat, "Save the name").click();
      await expect(nat.getByRole("row", { name: /<b>Larks<\/b>/ })).toContainText("You");
    });

    await test.step("a private site asks a visitor to sign in, and then shows the page", async () => {
      await visit(page, "/organiser/players");
      await button(page, "Make the site private").click();
      await expect(button(page, "Make the site public")).toBeVisible();
      await ben.context().clearCookies();
      await ben.goto("/");
      await expect(providerLink(ben)).toBeVisible();
      await visit(ben, `/games/${GAME}/leaderboard`);
      await expect(ben.getByRole("heading", { name: "This site is private" })).toBeVisible();
      await link(ben, "Go to the sign-in page").click();
      await signInThrough(ben, BEN);
      await expect(ben).toHaveURL(`/games/${GAME}/leaderboard`);
    });

    await test.step("the deadline locks the teams, and each student gets a mark", async () => {
      await visit(page, `${CONTEST}/manage`);
      await confirmed(page, "End now: Algorithms 2");
      await expect(button(page, "Archive the contest")).toBeVisible();
      await confirmed(nat, "Leave the team: <b>Larks</b>");
      await expect(nat.getByText("Teams were locked at the deadline.")).toBeVisible();

      await link(page, "Final and marks").click();
      await page.getByLabel("Matches against each boss").fill("2");
      await confirmed(page, "Start the marking");
      const marks = parse((await download(page, "Marks as CSV")).text, {
        bom: true,
        columns: true,
      });
      expect(
        marks.map(({ player, reference, team, status }) => [player, reference, team, status]),
      ).toEqual([
        ["Cleo", "3", "<b>Larks</b>", "marked"],
        ["Nat", "", "<b>Larks</b>", "marked"],
        ["Dan", "4", "", "no-working-bot"],
        ["Ada", "1", "Owls", "marked"],
        ["Ben", "2", "Owls", "marked"],
      ]);
    });
  },
);
