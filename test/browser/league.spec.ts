import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { BABBLER, botThatLasts } from "../cli/small-bots";
import { audit } from "./audit";
import { button, expect, GAME, JOURNEY, link, problem, scrubber, test } from "./site";

const MARKUP = '<b>Beam</b> & "co"';

test(
  "`botladder league --open` shows the table, a split and a replay",
  JOURNEY,
  async ({ page }) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "league-"));
    const bots = [botThatLasts(3), BABBLER, botThatLasts(1)];
    const flags = [
      "--bot",
      bots[0],
      "--name",
      MARKUP,
      "--note",
      MARKUP,
      "-n",
      "12",
      "--no-timeout",
      "--open",
    ];
    const command = spawn(
      process.execPath,
      [path.resolve("dist/cli.js"), "league", GAME, ...bots, ...flags],
      {
        cwd: folder,
        env: { ...process.env, BROWSER: "true", XDG_CACHE_HOME: folder },
      },
    );
    let said = "";
    command.stderr.on("data", (text) => {
      said += text;
    });
    try {
      await expect.poll(() => said).toMatch(/http:.*,/);
      await page.goto(/http:[^,]+/.exec(said)[0]);
      await expect(page.getByText("12 matches")).toBeVisible();
      const best = page.getByRole("figure", { name: "Standings" }).getByRole("row").nth(1);
      await expect(best).toContainText(`1${MARKUP}${MARKUP}+`);

      await page.getByLabel("Split its results by").selectOption("seat");
      await page.getByLabel("Only where").fill("turns");
      await button(page, "Show").click();
      await expect(page.getByText("The condition is left out.")).toBeVisible();
      await page.getByLabel("Only where").fill("turns > 0 and seat = 1");
      await button(page, "Show").click();
      const split = page.getByRole("figure", { name: `${MARKUP}, by seat` });
      await expect(split.getByRole("rowheader")).toHaveText(["1"]);
      await expect(split).toContainText("100.0%");
      await audit(page);

      await link(page, /Won.*Match \d+/)
        .first()
        .click();
      await expect(page.getByRole("heading", { level: 1 })).toContainText(` vs ${MARKUP}`);
      await expect(scrubber(page)).toBeVisible();
      await page.goBack();
      await expect(split).toBeVisible();

      command.kill();
      await expect(problem(page)).toContainText("has ended");
      await expect(best).toBeVisible();
    } finally {
      command.kill();
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  },
);
