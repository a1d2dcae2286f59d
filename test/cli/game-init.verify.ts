import path from "node:path";
import { expect, test } from "vitest";
import { jsonLines, play, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

const IMPROVED = path.join(import.meta.dirname, "../support/nearest-flower.py");

async function winsAgainstBoss(bot, matches) {
  const folder = folderWith();
  await run(["game", "init", folder]);
  const flags = ["--league", "wood-1", "--seed", "1", "--matches", matches, "--json"];
  const results = jsonLines(await play([folder, bot, "boss:wood-1", ...flags]));
  expect(results).toHaveLength(matches);
  return results.filter(({ ranks }) => ranks[0] < ranks[1]).length;
}

test("the template's hint beats its boss at least 85% of the time", async () => {
  expect(await winsAgainstBoss(IMPROVED, 200)).toBeGreaterThanOrEqual(170);
});

test("the template's starter never beats its boss", async () => {
  expect(await winsAgainstBoss("starter:python", 20)).toBe(0);
});
