import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { leagueIn, namesOf } from "../cli/league-command";
import { folderWith } from "../support/folder-with";

test("a league file of format 1 opens whole, and its saved bots finish the seed that was begun", async () => {
  const file = gunzipSync(fs.readFileSync(path.join(import.meta.dirname, "league-1.league.gz")));
  const league = leagueIn(folderWith({ l: file }));
  const report = await league.json("-n", 1, "--split", "last");
  expect(namesOf(report)).toEqual(["three", "bot.py#2"]);
  expect(report).toMatchObject({
    matches: 14,
    standings: [{ note: "Lasts longest", losses: 0 }, { note: null }],
    retired: [{ bot: "bot.py", wins: 0 }],
    splits: [{ groups: [{ label: "3" }] }],
  });
  expect(new Set((await league.rows()).map(({ seed }) => seed)).size).toBe(7);
});
