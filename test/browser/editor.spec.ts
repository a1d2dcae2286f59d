import fs from "node:fs";
import path from "node:path";
import { zipOf } from "../support/zips";
import { audit } from "./audit";
import {
  ask,
  button,
  expect,
  JOURNEY,
  link,
  problem,
  scrubber,
  signInAsNew,
  submit,
  tell,
  test,
  visit,
} from "./site";

const EDITOR = "/games/tron/editor";
const STARTER = fs.readFileSync(
  path.join(import.meta.dirname, "../../src/games/tron/starters/starter.py"),
  "utf8",
);

/** Turns back into its own trail. */
const RASH_BOT = `# Uploaded
import sys
row, column = map(int, input().split())
print(row, column + 1)
print(row, column, flush=True)
sys.stdin.read()
`;
const CRASHING_BOT = 'raise Exception("my last words")';
const WHOLLY = { ratio: 0.99 };

test.use({ playing: "tron", viewport: { width: 1280, height: 800 } });

const code = (page) => page.getByRole("textbox", { name: "Your code" });
const marked = (page) => code(page).locator(".cm-lintRange-error");
const language = (page) => page.getByRole("combobox", { name: "Language" });
const seed = (page) => page.getByLabel("Seed", { exact: true });
const board = (page) => page.getByRole("img", { name: /board$/ });
const rematchNotice = (page) => page.getByText("Test is set to play");

async function write(page, text) {
  await code(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Gives the submission's id, once it is built. */
async function upload(page, name, content) {
  const file = { name, base64: Buffer.from(content).toString("base64") };
  const { id } = await tell(page, "submissions.submit", { game: "tron", file });
  const status = async () => (await ask(page, "submissions.status", { id })).status;
  await expect.poll(status).toMatch(/ranked|rejected/);
  return id;
}

test(
  "the editor keeps its place over a reload and Back, and each tab its language",
  JOURNEY,
  async ({ page, context, server }) => {
    await signInAsNew(page, server, "Reloader");
    await visit(page, EDITOR);
    const otherTab = await context.newPage();
    await visit(otherTab, EDITOR);
    await expect(code(otherTab)).toBeVisible();

    await language(page).selectOption("javascript");
    await write(page, "let a;\nlet b = ;");
    await seed(page).fill("77");
    await button(page, "Test").click();
    await expect(marked(page)).toHaveText("let b = ;");
    await code(page).press("ControlOrMeta+Home");
    await page.keyboard.insertText("// Moves it down\n");
    await page.reload();
    await expect(marked(page)).toHaveText("let b = ;");
    await expect(seed(page)).toHaveValue("77");

    await expect(language(otherTab)).toHaveValue("python");
    await otherTab.reload();
    await expect(code(otherTab)).toContainText("import sys");
    await otherTab.close();

    await language(page).selectOption("python");
    await write(page, RASH_BOT);
    await button(page, "Test").click();
    await expect(board(page)).toBeVisible();
    await submit(page);
    await page.goBack();
    await expect(board(page)).toBeVisible();
    await expect(page.getByLabel("Recent tests").getByRole("option")).toHaveCount(2);
    await expect(page.getByLabel("Open a version")).toContainText("v1");
    await expect(seed(page)).toHaveValue("77");
  },
);

test(
  "a match between two uploads is played again in place of the one that lost",
  JOURNEY,
  async ({ page, server }) => {
    await signInAsNew(page, server, "Twin");
    const rash = await upload(page, "rash.py", RASH_BOT);
    const zip = await upload(page, "bot.zip", await zipOf({ "bot.py": STARTER, "a.txt": "a" }));
    const { id } = await tell(page, "comparisons.start", { newId: rash, oldId: zip });
    const losses = { seriesId: id, submissionId: rash, result: "loss" };
    const lostFromSeat1 = async () =>
      (await ask(page, "matches.list", losses)).matches.find(
        ({ seats }) => seats[1].submissionId === rash,
      );
    await expect.poll(lostFromSeat1).toBeDefined();
    const match = await lostFromSeat1();
    await tell(page, "comparisons.stop", { id });

    await visit(page, `/matches/${match.id}`);
    await expect(page.getByRole("heading", { name: "Twin v2 wins" })).toBeVisible();
    await page.getByText("Debug it on my own machine").click();
    const command = page.getByRole("figure", { name: "The command" });
    await expect(command).toContainText("--seat 1");
    await audit(page);
    await link(page, "Play this match again with my draft").click();
    await expect(button(page, "Opponent: Twin v2")).toBeVisible();
    await expect(code(page)).toContainText("# Uploaded");
    await page.reload();
    await expect(rematchNotice(page)).toContainText("in place of v1");
    await expect(seed(page)).toHaveValue(match.seed);
    await audit(page);
    await seed(page).fill("5");
    await expect(rematchNotice(page)).toBeHidden();

    await page.goBack();
    await button(page, "Twin v2").click();
    await expect(page.getByText("--seat")).toContainText("--seat 0");
    await link(page, "Play this match again with my draft").click();
    await expect(button(page, "Opponent: Twin v1")).toBeVisible();
    await expect(rematchNotice(page)).toContainText("That version has 2 files");

    await link(page, "Versions").click();
    await expect(link(page, "Edit")).toHaveAttribute("href", `${EDITOR}?version=${rash}`);
    await visit(page, `${EDITOR}?version=${zip}`);
    await expect(problem(page)).toContainText("Version 2 is not a single source file");
    await expect(page).toHaveURL(EDITOR);
    await expect(page.getByRole("option", { name: "v2, 2 files" })).toBeDisabled();
    await button(page, "Close").click();
    await expect(problem(page)).toBeHidden();
  },
);

test(
  "the board is in sight with its stderr on a laptop, and after a jump on a phone",
  JOURNEY,
  async ({ page, server }) => {
    await signInAsNew(page, server, "Squinter");
    await visit(page, EDITOR);
    await write(page, CRASHING_BOT);
    await page.getByLabel("My seat").selectOption("1");
    await button(page, "Test").click();
    await button(page, "Next turn").click();
    const stderr = page.getByRole("figure", { name: "Stderr of Squinter (draft)" });
    await expect(stderr).toContainText("my last words");
    await expect(stderr).toBeInViewport(WHOLLY);
    await expect(board(page)).toBeInViewport(WHOLLY);

    await submit(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await link(page, "See it happen").first().click();
    await button(page, "Previous turn").click();
    await button(page, "Jump to the fault").evaluate((jump) => jump.scrollIntoView());
    await expect(board(page)).not.toBeInViewport();
    await button(page, "Jump to the fault").click();
    await expect(scrubber(page)).toHaveValue("1");
    await expect(board(page)).toBeInViewport(WHOLLY);
  },
);

test(
  "a player meets warnings, their own file's name, and a newer language",
  JOURNEY,
  async ({ page, server }) => {
    const warned = '#include <stdio.h>\nint main() { printf("%s", 1); }';
    await signInAsNew(page, server, "Polyglot");
    await visit(page, `/submissions/${await upload(page, "my miner.c", warned)}`);
    await expect(page.getByLabel("Build warnings")).toContainText("my miner.c:2:");
    await audit(page);
    await visit(page, `/submissions/${await upload(page, "digger.py", "def")}`);
    await expect(page.getByLabel("Build log")).toContainText('"digger.py", line 1');

    await visit(page, EDITOR);
    await language(page).selectOption("c");
    await write(page, warned);
    await button(page, "Test").click();
    await page.getByText("The build had warnings").click();
    await expect(page.getByLabel("Build warnings")).toContainText("bot.c:2:");

    await language(page).selectOption("lua");
    await write(page, "local a = 1\nlocal b = = 2");
    await expect(
      code(page)
        .locator("span")
        .filter({ hasText: /^local$/ }),
    ).toHaveCount(2);
    await button(page, "Test").click();
    await expect(marked(page)).toHaveText("local b = = 2");
  },
);
