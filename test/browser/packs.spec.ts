import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { digitsPack, saying } from "../support/packs";
import { quicken } from "../support/quicken";
import { startServer } from "../support/server";
import { zipOf } from "../support/zips";
import { audit } from "./audit";
import {
  ask,
  button,
  confirmed,
  expect,
  featuredMatch,
  JOURNEY,
  link,
  playOnly,
  problem,
  register,
  scrubber,
  submit,
  tell,
  visit,
  watchedTest,
} from "./site";

const ROOT = path.join(import.meta.dirname, "../..");
const IMPROVED = fs.readFileSync(path.join(ROOT, "test/support/nearest-flower.py"), "utf8");

/** A pack changes every page's header, so these tests have a server each. `page` is its organiser's. */
const test = watchedTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
  server: async ({}, use) => {
    const server = await startServer({ flags: ["--workers", "2"] });
    quicken(server.dataFolder, null);
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page, server }, use) => {
    await page.goto(server.organiserLink);
    await register(page, "Teacher");
    await use(page);
  },
});

/** The files that `botladder game init` writes, in their folder, as a teacher would zip them. */
function initialPack(name) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "botladder-pack-"));
  const command = [path.join(ROOT, "dist/cli.js"), "game", "init", name];
  execFileSync(process.execPath, command, { cwd: folder });
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => fs.statSync(path.join(folder, file)).isFile())
    .map((file) => [file, fs.readFileSync(path.join(folder, file))]);
  fs.rmSync(folder, { recursive: true });
  return Object.fromEntries(files);
}

async function upload(page, files) {
  const zip = { name: "pack.zip", mimeType: "application/zip", buffer: await zipOf(files) };
  await page.getByLabel("Pack or jar").setInputFiles(zip);
  await button(page, "Add the game").click();
}

test(
  "a teacher runs a contest on a new pack, and a player beats its boss and watches four seats",
  JOURNEY,
  async ({ page, otherPage: pupil, server }) => {
    await visit(page, "/organiser");
    await link(page.getByRole("main"), "Games").click();
    await upload(page, initialPack("bee-race"));
    await expect(page.getByText("Added bee-race. Its ladder is open.")).toBeVisible();
    await playOnly(page, null);
    await audit(page);
    await link(page, "Start a contest: Bee Race").click();
    await page.getByLabel("Name", { exact: true }).fill("Bee Cup");
    await page.getByLabel("Deadline").fill(`${new Date().getFullYear() + 1}-12-31T12:00`);
    await page.getByLabel("Ask for a join code").uncheck();
    await page.getByLabel("Ranking matches").fill("6");
    await button(page, "Create contest").click();
    await page.waitForURL(/contests\/bee-cup/);

    await visit(pupil, `${server.url}/register?next=/contests/bee-cup`);
    await register(pupil, "Pupil");
    await link(pupil, "Rules").click();
    await expect(pupil.getByText("You have one bee")).toBeVisible();
    await button(pupil, "Python").click();
    await button(pupil, "Use this").click();
    await expect(pupil.getByLabel("Source code")).toHaveValue(/hive_x, hive_y = .*MOVE 7 4/s);
    await submit(pupil);
    await expect(pupil.getByText("fly to the nearest one")).toBeVisible();

    await visit(pupil, `${server.url}/games/bee-race?ladder=bee-cup`);
    await button(pupil, "Paste code").click();
    await pupil.getByLabel("Language").selectOption("python");
    await pupil.getByLabel("Source code").fill(IMPROVED);
    const submissionId = Number((await submit(pupil)).split("/").at(-1));
    await expect(pupil.getByRole("heading", { name: "Promoted to Bronze!" })).toBeVisible();

    const ofFour = async () => {
      const { matches } = await ask(page, "matches.list", { submissionId, limit: 50 });
      return matches.find(({ seats }) => seats.length === 4);
    };
    await expect.poll(ofFour).toBeDefined();
    const { id, seats, outcome } = await ofFour();
    await link(pupil, "See the leaderboard").click();
    await link(pupil, "Replays of Pupil").click();
    await pupil.locator(`a[href^="/matches/${id}"]`).click();
    await button(pupil, "Next turn").click();
    await expect(scrubber(pupil)).toHaveValue("1");
    await expect(pupil.getByRole("img", { name: /board$/ })).toBeVisible();
    await expect(pupil.getByRole("figure", { name: /^Answer of / })).toHaveText(
      seats.map(() => /MOVE \d+ \d+/),
    );
    expect(outcome.faults).toEqual([null, null, null, null]);
    await audit(pupil);
  },
);

const MARKUP = `<img src=x onerror="document.title='ran'">`;

test("a pack's text stays text on every page", async ({ page }) => {
  const said = JSON.stringify(MARKUP);
  const label = `{ kind: "text", x: 1, y: 1, text: ${said}, tooltip: ${said} }`;
  const pack = digitsPack({
    game: {
      name: MARKUP,
      tagline: MARKUP,
      scoreUnit: "<i>p</i>",
      leagues: [
        { id: "wood-1", boss: "bots/<b>boss.py" },
        { id: "bronze", news: MARKUP },
      ],
      bots: { "<b>boss": { description: MARKUP }, other: { league: "bronze" } },
    },
    edits: [
      ["shapes: []", `shapes: [${label}]`],
      [
        "end: { scores }",
        `log: ${said}, events: [{ text: ${said} }], end: { scores, reason: ${said} }`,
      ],
    ],
    files: {
      "bots/<b>boss.py": saying(5),
      "bots/other.py": saying(4),
      "statement.md": `${MARKUP}\n\n<script>document.title = "ran"</script>\n\n[Go](javascript:document.title='ran')`,
    },
  });
  await visit(page, "/organiser/games");
  await upload(page, {
    ...pack,
    "game.json": JSON.stringify({ [MARKUP]: 1, ...JSON.parse(pack["game.json"]) }),
  });
  await expect(problem(page)).toContainText('has the unknown field "<img src=x');
  await upload(page, pack);
  await expect(page.getByText("Added digits.")).toBeVisible();
  const match = await featuredMatch(page, "digits");
  const pages = ["/", "/organiser/games", "/organiser/log", "/games/digits", `${match}?turn=1`];
  for (const address of [...pages, "/games/digits/matches", "/games/digits/leaderboard"]) {
    await visit(page, address);
    await expect(page.getByText("Loading the replay")).toHaveCount(0);
    await expect(page.getByRole("main"), address).toContainText(MARKUP);
    const made = page.locator('img[src="x"], a[href^="javascript"], i:text-is("p")');
    await expect(made, address).toHaveCount(0);
    expect(await page.title(), address).not.toBe("ran");
  }
});

test(
  "an organiser updates, moves and hides games, and the header copes with thirty",
  JOURNEY,
  async ({ page, otherPage: visitor, server }) => {
    const put = async (client, game) =>
      client.request.put(`${server.url}/api/packs`, { data: await zipOf(digitsPack({ game })) });
    expect((await put(visitor, {})).status()).toBe(401);
    for (let number = 1; number <= 25; number++) {
      await expect(await put(page, { id: `game-${number}`, name: `Game ${number}` })).toBeOK();
    }
    await visit(page, "/organiser/games");
    await upload(page, digitsPack({ game: { id: "game-7", name: "Seven" } }));
    await expect(page.getByText("Added version 2 of game-7")).toBeVisible();
    await page.getByText("plays version 1").click();
    await confirmed(page, "Move: Seven");
    await expect(page.getByText("plays version 2")).toBeVisible();
    await button(page, "Hide: Tron").click();
    await expect(button(page, "Show: Tron")).toBeVisible();

    await visit(visitor, server.url);
    await button(visitor, "Games").click();
    const menu = visitor.getByRole("list", { name: "Games", exact: true });
    await expect(menu.getByRole("link")).toHaveCount(29);
    await audit(visitor);
    await link(menu, "Seven").click();
    await expect(visitor.getByRole("heading", { name: "Seven", level: 1 })).toBeVisible();
    await expect(menu).toBeHidden();
    await tell(page, "console.setGameHidden", { game: "game-7", isHidden: true });
    await visitor.reload();
    await expect(visitor.getByText("This game is hidden.")).toBeVisible();
  },
);
