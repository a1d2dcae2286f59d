import fs from "node:fs";
import { ask, button, expect, JOURNEY, link, signInAsNew, tell, test, visit } from "./site";

const GAME = "hex-flood";
const STARTER = fs.readFileSync(`src/games/${GAME}/starters/starter.py`, "utf8");
const GREEDY = fs.readFileSync(`src/games/${GAME}/stepping-stones/wood-2.py`, "utf8");

test.use({ playing: GAME });

/** Submits a Python bot, and opens its page once it has stopped. */
async function submitted(page, source, game = GAME) {
  const { id } = await tell(page, "submissions.submit", { game, language: "python", source });
  const status = async () => (await ask(page, "submissions.status", { id })).status;
  await expect.poll(status).toMatch(/ranked|rejected|resting/);
  await visit(page, `/submissions/${id}`);
  return id;
}

test(
  "a lost duel says what to try next, and the ladder and the climb show where that is",
  JOURNEY,
  async ({ page, otherPage, server }) => {
    await signInAsNew(page, server, "Climber");
    await submitted(page, GREEDY);
    const advice = page.getByRole("region", { name: "What to try next" });
    await expect(advice.getByRole("heading")).toHaveText("To beat guzzler");
    await expect(advice.locator(".prose")).not.toBeEmpty();
    await link(page, "Watch the closest loss").click();
    await page.waitForURL(/\/matches\/\d+/);

    const leagues = (on) => on.getByRole("main").getByRole("heading", { level: 2 });
    await visit(page, `/games/${GAME}/leaderboard`);
    await expect(leagues(page)).toHaveText([
      "Wood 1",
      "Legend",
      "Gold",
      "Silver",
      "Bronze",
      "Wood 2",
    ]);
    await visit(otherPage, `/games/${GAME}/leaderboard?league=gold`);
    await otherPage.getByRole("searchbox").fill("climb");
    await otherPage.keyboard.press("Enter");
    await expect(leagues(otherPage)).toHaveText(["Wood 1"]);
    await link(otherPage, "Climber").click();
    await expect(
      otherPage.getByRole("list", { name: "The climb" }).getByRole("listitem"),
    ).toHaveText([
      /v1 beat drizzle/,
      /Here.*v1 did not beat guzzler/,
      ...Array(4).fill(/not reached/),
    ]);
  },
);

test(
  "a bot that often crashes is told so first, with one click back",
  JOURNEY,
  async ({ page, server }) => {
    await signInAsNew(page, server, "Regretful");
    await submitted(page, STARTER);
    // The first check is played from the first seat, and this crashes only in the second.
    await submitted(page, STARTER.replace("while True:", "assert player == 1\nwhile True:"));
    const alert = page.getByRole("main").getByRole("alert").first();
    await expect(alert.getByRole("heading")).toHaveText(
      /This bot crashed in \d+ of its last \d+ matches/,
    );
    await expect(alert.getByRole("figure")).toContainText("AssertionError");
    await button(page, "Go back to version 1").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Regretful v3");
    await expect(page.getByRole("figure", { name: /\.py$/ })).not.toContainText("assert");
  },
);

test(
  "a crash in the check shows its stderr once, and the board says why the bot is missing",
  JOURNEY,
  async ({ page, otherPage, server }) => {
    await signInAsNew(page, server, "Misspeller");
    const id = await submitted(page, "print(undefined_name)");
    await expect(page.getByRole("figure", { name: "The end of its stderr" })).toHaveText([
      /NameError/,
    ]);
    await expect(page.getByText("stderr should say why")).toHaveCount(1);
    await visit(otherPage, `/submissions/${id}`);
    await expect(otherPage.getByRole("main")).not.toContainText("NameError");
    await visit(page, `/games/${GAME}/leaderboard`);
    await expect(page.getByText("Your version 1 was rejected")).toBeVisible();
  },
);

test(
  "a deleted player's bot shows no language and no failed check",
  JOURNEY,
  async ({ page, otherPage, server }) => {
    await signInAsNew(page, server, "Departed");
    const id = await submitted(page, STARTER);
    await tell(page, "accounts.delete", {});
    await visit(otherPage, `/submissions/${id}`);
    await expect(otherPage.getByText("Source erased")).toBeVisible();
    await expect(otherPage.getByText("This bot is out of play.")).toBeVisible();
    await expect(otherPage.getByRole("list", { name: "Progress" })).toHaveCount(0);
  },
);

test.describe("in a game whose rules change", () => {
  test.use({ playing: "tetris" });

  test(
    "the board tells a resting bot's owner why it is not there",
    JOURNEY,
    async ({ page, server }) => {
      await signInAsNew(page, server, "Sleeper");
      const squaresOnly = fs
        .readFileSync("src/games/tetris/stepping-stones/wood-2.py", "utf8")
        .replace("words[-1]", "words[0]");
      await submitted(page, squaresOnly, "tetris");
      await visit(page, "/games/tetris/leaderboard");
      await expect(page.getByRole("main").getByRole("alert")).toHaveText(
        /Your version 1 is resting.*The rules change in Wood 1/,
      );
    },
  );
});
