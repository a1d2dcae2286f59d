import fs from "node:fs";
import { expect, test } from "vitest";
import { jsonLines, play } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

const PAGE = fs.readFileSync("docs/getting-started.md", "utf8");
const STARTER = fs.readFileSync("src/games/crystal-rush/starters/starter.py", "utf8");

const [, LAST_KEPT_LINE] = /Keep the starter down to its line `(.+?)`/.exec(PAGE);
const [DIGGER, SCOUT] = [...PAGE.matchAll(/^```python\n([\s\S]*?)^```$/gm)].map(
  ([, code]) => `${STARTER.split(LAST_KEPT_LINE)[0]}${LAST_KEPT_LINE}\n${code}`,
);

test.each([
  ["the digger beats the boss of", "wood-2", DIGGER, [1, 2]],
  ["the digger loses to the boss of", "wood-1", DIGGER, [2, 1]],
  ["the bot with radars beats the boss of", "wood-1", SCOUT, [1, 2]],
])("as the page says, %s %s", async (_claim, league, source, ranks) => {
  const call = ["crystal-rush", "bot.py", `boss:${league}`, "--league", league, "--seed", 1];
  const folder = folderWith({ "bot.py": source });
  const matches = jsonLines(await play([...call, "-n", 2, "--json"], { folder }));
  expect(matches).toMatchObject(Array(2).fill({ ranks, faults: [null, null] }));
});
