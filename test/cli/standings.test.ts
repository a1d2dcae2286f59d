import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { finalStandings } from "@/ranking";
import { playFinal } from "../ranking/statistics";
import { jsonLines, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

const PLAYERS = ["Ada", "Bo\n\u001b[2Jb", "Zoë"];
const GAMES = playFinal({ entrants: 3, prizePlaces: 1, matchesEach: 40 }, ({ first, second }) =>
  first > second ? "win" : "loss",
).map((game, matchId) => ({ ...game, matchId, seed: "1" }));

const logOf = (games) => JSON.stringify({ entrants: PLAYERS.map((player) => ({ player })), games });
const standings = (text, ...flags) =>
  run(["standings", "log.json", ...flags], { folder: folderWith({ "log.json": text }) });

test("the standings are the final's own, whatever the order of the log", async () => {
  const expected = finalStandings(3, GAMES).map((row) => ({
    ...row,
    player: PLAYERS[row.entrant],
  }));
  const result = await standings(`\uFEFF${logOf(GAMES.toReversed())}`, "--json");
  expect(jsonLines(result)).toEqual([{ standings: expected }]);
});

test("the table keeps each name to one line of plain text", async () => {
  const { stdout } = await standings(logOf(GAMES));
  expect(stdout).toMatch(/^3 entrants, 60 matches\n.*\n +1 {2}Zoë .*\n +2 {2}Bo b .*\n +3 {2}Ada /);
});

test.each([
  ["is cut short", logOf(GAMES).slice(0, 200), "it is not JSON, or it is cut short"],
  ["is something else", "[]", "at the top"],
  ["has an unknown result", logOf([{ ...GAMES[0], result: "won" }]), "at games[0].result"],
  ["names a stranger", logOf([{ ...GAMES[0], second: 3 }]), "games[0] names entrant 3"],
  ["has a bot play itself", logOf([{ ...GAMES[0], first: 1, second: 1 }]), "on both sides"],
  ["has a match twice", logOf([GAMES[0], GAMES[0]]), "games[1] repeats game 0"],
])("a log that %s is refused in one line", async (_damage, text, cause) => {
  const { status, stdout, stderr } = await standings(text);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});

test("a file past the limit is refused", async () => {
  const folder = folderWith({ "log.json": "" });
  fs.truncateSync(path.join(folder, "log.json"), 64 * 1024 * 1024 + 1);
  const { stderr } = await run(["standings", "log.json"], { folder });
  expect(stderr).toBe('error: "log.json" is larger than the limit of 64 MB.\n');
});
