import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import {
  button,
  expect,
  featuredMatch,
  GAME,
  JOURNEY,
  link,
  problem,
  scrubber,
  signInAsNew,
  submitPython,
  test,
  visit,
} from "./site";

const STORED = `src/games/${GAME}/fixtures/stored.replay.json`;

const CRASHES_ON_TURN_3 = `import sys
width, height = map(int, input().split())
for turn in (1, 2, 3):
    for _ in range(1 + height):
        input()
    for _ in range(int(input().split()[0])):
        input()
    print("thinking on turn", turn, file=sys.stderr)
    print("WAIT\\n" * (5 + 0 // (3 - turn)), end="", flush=True)
`;

test.use({ playing: GAME, permissions: ["clipboard-read", "clipboard-write"] });

async function copied(page, name) {
  await button(page, name).first().click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test(
  "a player goes from a fault to its stderr, its input and a second try",
  JOURNEY,
  async ({ page, server }) => {
    await signInAsNew(page, server, "Debugger");
    await submitPython(page, CRASHES_ON_TURN_3);
    const match = (await link(page, "See it happen").first().getAttribute("href")).split("?")[0];
    await visit(page, match);

    await button(page, "Jump to the fault").click();
    await expect(scrubber(page)).toHaveValue("3");
    await expect(page.getByRole("figure", { name: "Stderr of Debugger" })).toContainText("ZeroDiv");
    await page.keyboard.press("ArrowLeft");
    await expect(page.getByRole("figure", { name: /^Stderr of/ })).toHaveText("thinking on turn 2");
    const thisTurn = page.getByRole("region", { name: "This turn" });
    await expect(thisTurn).toContainText("of 50 ms");

    await thisTurn.getByText("Input", { exact: true }).first().click();
    const input = await page.getByRole("figure", { name: /^Input of/ }).textContent();
    expect(await copied(page, "Copy")).toBe(input);
    const allInput = await copied(page, "Copy all so far");
    expect([allInput.slice(0, 6), allInput.slice(-input.length)]).toEqual(["30 15\n", input]);
    expect(await copied(page, "Copy a link to this turn")).toBe(`${server.url}${match}?turn=2`);

    await page.getByText("Debug it on my own machine").click();
    expect(await copied(page, "Copy the command")).toContain(`repro ${server.url}${match} BOT`);
    await expect(link(page, "Play this match again with my draft")).toHaveAttribute(
      "href",
      `/games/${GAME}/editor?again=${match.split("/").at(-1)}`,
    );
  },
);

test("a click on a chart seeks, and a visitor is offered no second try", async ({ page }) => {
  await visit(page, await featuredMatch(page, GAME));
  for (const [topic, name] of [
    ["Score", /^Score in/],
    ["Time", /time in milliseconds/],
  ]) {
    await button(page, topic).click();
    await page.keyboard.press("Home");
    await page.getByRole("img", { name }).click();
    await expect(scrubber(page)).not.toHaveValue("0");
    const turn = await scrubber(page).inputValue();
    await expect(page.getByRole("img", { name })).toContainText(`Turn ${turn}`);
  }
  await expect(page.getByRole("region", { name: "Try again" })).toHaveCount(0);
});

test("a downloaded replay opens again, and a damaged one leaves it on show", async ({ page }) => {
  await visit(page, await featuredMatch(page, GAME));
  const lastTurn = await scrubber(page).getAttribute("max");
  const downloading = page.waitForEvent("download");
  await button(page, "Download the replay").click();
  const file = await (await downloading).path();

  await visit(page, "/replay");
  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.getByRole("img", { name: /board$/ }).waitFor();
  await page.keyboard.press("End");
  await expect(scrubber(page)).toHaveValue(lastTurn);

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "cut.json"));
      return transfer;
    },
    fs.readFileSync(file, "utf8").slice(0, 500),
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(problem(page)).toContainText("cut.json: This replay is damaged.");
  await expect(scrubber(page)).toHaveValue(lastTurn);
});

test("`botladder view` shows the viewer, and keeps the turn over a reload", async ({ page }) => {
  const command = spawn(process.execPath, ["dist/cli.js", "view", STORED, "--no-open"]);
  try {
    const [url] = /http:\S+/.exec(await once(command.stdout, "data"));
    await page.goto(url);
    await button(page, "Next turn").click();
    await expect(page).toHaveURL(/turn=1$/);
    await page.reload();
    await expect(scrubber(page)).toHaveValue("1");
  } finally {
    command.kill();
  }
});
