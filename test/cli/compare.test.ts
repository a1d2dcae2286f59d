import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { BABBLER, botThatLasts } from "./small-bots";

const GAME = "crystal-rush";
const STAYER = botThatLasts(1);

const compare = (args, options) => run(["compare", GAME, ...args, "--no-timeout"], options);

test("a clean sweep stops the comparison early", async () => {
  const result = await compare([STAYER, BABBLER, "--json"]);
  expect(jsonLines(result)).toMatchObject([{ verdict: "better", matches: 18, wins: 18, lost: [] }]);
  expect(result.stderr).toContain('but got "hello"');
  expect(result.status).toBe(0);
});

test("the seeds that the new version lost are named, with a line that plays one again", async () => {
  const { stdout } = await compare([BABBLER, STAYER, "--seed", "-5", "--league", "wood-1"]);
  expect(stdout).toMatch(/is worse than .*, after 18 matches\.\n {2}It won 0, drew 0 and lost 18/);
  expect(stdout).toMatch(/lost on 9 seeds:\n +-5 {2}from both seats\n/);
  expect(stdout).toMatch(
    /botladder play crystal-rush 'cmd:printf '\\''hello.* --league wood-1 --seed -5 --no-timeout\n/,
  );
});

test("against a field, both versions play the same opponent, seed and seat", async () => {
  const folder = folderWith();
  const flags = ["--max-matches", "7", "--seed", "3", "--replay", "m.json", "--json"];
  const result = await compare([BABBLER, STAYER, "--against", `${BABBLER} `, ...flags], { folder });
  expect(jsonLines(result)).toMatchObject([{ verdict: "unclear", matches: 4, losses: 2 }]);
  const played = [1, 2, 3, 4].map((number) => {
    const { seed, players } = JSON.parse(fs.readFileSync(path.join(folder, `m-${number}.json`)));
    return [seed, ...players.map(({ name }) => name)];
  });
  expect(played).toEqual([
    ["3", BABBLER, `${BABBLER} `],
    ["3", STAYER, `${BABBLER} `],
    ["3", `${BABBLER} `, BABBLER],
    ["3", `${BABBLER} `, STAYER],
  ]);
});

test("a terminal shows a progress bar with the win rate so far", async () => {
  const { stdout } = await compare([STAYER, BABBLER, "-n", "4"], { onTerminal: true });
  expect(stdout).toMatch(/█+░+ 2\/4 {2}100\.0%, between/);
  expect(stdout).toContain("raise --max-matches");
});

test.each([
  [["--max-matches", "1"], "from 2 to 10000"],
  [["--max-matches", "3", "--against", "rusty"], "at least 4"],
])("%j is a wrong call", async (flags, message) => {
  const result = await compare(["rusty", "rusty", ...flags]);
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
