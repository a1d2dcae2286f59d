import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { waitingBot } from "../cli/small-bots";
import { button, expect, GAME, scrubber, test } from "./site";

const LINES = "[PDATA] depth = {turn % 7}\\n[PDATA] nodes = {turn * 1000000}\\n[PDATA] plan = dig";

test("botladder view charts each of a bot's numbers, and follows the turn", async ({
  page,
}, info) => {
  const [bot, replay] = ["bot.py", "match.json"].map((name) => info.outputPath(name));
  fs.writeFileSync(bot, waitingBot(`print(f"${LINES}", file=sys.stderr)`));
  const call = ["play", GAME, bot, "rusty", "--no-timeout", "--replay", replay];
  expect(spawnSync(process.execPath, ["dist/cli.js", ...call]).status).toBe(0);
  const command = spawn(process.execPath, ["dist/cli.js", "view", replay, "--no-open"]);
  try {
    const [url] = /http:\S+/.exec(await once(command.stdout, "data"));
    await page.goto(`${url}/?turn=9`);
    await button(page, "Values").click();
    const charts = page.getByRole("img", { name: /bot\.py, by turn/ });
    await expect(charts).toHaveText([/Turn 9.*Latest2$/, /Turn 9.*Latest9,000,000$/]);
    await button(page, "Next turn").click();
    await expect(charts.first()).toHaveText(/Turn 10.*Latest3$/);
    await charts.last().click();
    await expect(scrubber(page)).not.toHaveValue("10");
  } finally {
    command.kill();
  }
});
