import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { playThrough } from "@/engine";
import { findGame } from "@/games";
import { jsonLines, play } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { BABBLER, waitingBot } from "./small-bots";

const GAME = "crystal-rush";

describe("--json", () => {
  test("prints one line for a match, with the seed as given", async () => {
    const result = await play([GAME, BABBLER, "rusty", "--seed", "-42", "--json"]);
    expect(result.stdout.replace(/,"firstMs".*(?=})/, "")).toBe(
      '{"game":"crystal-rush","league":"bronze","seed":"-42","seats":[0,1],"scores":[-1,0],' +
        '"ranks":[2,1],"faults":["invalid",null],"turns":1}\n',
    );
    expect(result.stderr).toContain('but got "hello"');
    expect(result.status).toBe(0);
  });

  test("pairs share a seed and swap seats, and arrays keep the command line's order", async () => {
    const lines = jsonLines(await play([GAME, BABBLER, "rusty", "-n5", "--seed=7", "--json"]));
    const seeds = lines.map(({ seed }) => seed);
    expect(seeds.map((seed) => seeds.indexOf(seed))).toEqual([0, 0, 2, 2, 4]);
    expect(lines.map(({ seats }) => seats.join(""))).toEqual(["01", "10", "01", "10", "01"]);
    for (const line of lines)
      expect(line).toMatchObject({ ranks: [2, 1], faults: ["invalid", null] });
  });

  test("a seed gives the same lines in the same order, however many jobs run", async () => {
    const call = [GAME, "pebble", "pebble", "-n", "4", "--seed", "1", "--json"];
    const untimed = async (jobs) =>
      jsonLines(await play([...call, "--jobs", jobs])).map(
        ({ firstMs, meanMs, longestMs, ...rest }) => rest,
      );
    const alone = await untimed("1");
    expect(await untimed("3")).toEqual(alone);
    expect(alone[1].scores).toEqual(alone[0].scores.toReversed());
  });
});

describe("the report", () => {
  test("says who won and why, and explains a fault", async () => {
    const folder = folderWith({ "bot.py": waitingBot('turn == 3 and print("thinking")') });
    const { stdout } = await play([GAME, "bot.py", "rusty", "--league", "wood-1"], { folder });
    expect(stdout).toMatch(/^Crystal Rush, Wood 1, seed -?\d+\nrusty wins after 3 turns\. \w/);
    expect(stdout).toMatch(/bot\.py gave an invalid answer on turn 3\.\n.*"thinking".*stderr/);
  });

  test("shows the end of a crashed bot's stderr, without its control characters", async () => {
    const crash = 'turn == 2 and sys.exit("\\x1b[2J\\x1b]0;title\\x07last\\x08\\r\\u202e words")';
    const folder = folderWith({ "bot.py": waitingBot(crash) });
    const { stdout } = await play([GAME, "rusty", "bot.py"], { folder });
    expect(stdout).toMatch(/bot\.py crashed on turn 2\.[\s\S]*\| last.* words/);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });

  test("shows a build's warnings when its bot faults, and only then", async () => {
    const warned = '#include <stdio.h>\nint main() { int never; printf("%s", never); }';
    const starter = fs.readFileSync("src/games/crystal-rush/starters/starter.c");
    const folder = folderWith({
      "mine/miner.c": warned,
      "sound.c": `${starter}\n#warning harmless`,
    });
    const { stdout } = await play([GAME, "mine/miner.c", "sound.c"], { folder });
    expect(stdout).toMatch(
      /Its build had warnings:[\s\S]*\| mine\/miner\.c:2:\d+: warning: format/,
    );
    expect(stdout).not.toContain("harmless");
  });

  test("of a series gives wins, draws, causes and turns, and each kind of fault once", async () => {
    const { stdout } = await play([GAME, BABBLER, "rusty", "-n", "4"]);
    expect(stdout).toContain("4 matches: 4 turns in all, 1.0 a match.");
    expect(stdout).toMatch(/rusty +4 wins +100\.0%.*\n +0 draws/);
    expect(stdout).toMatch(/Causes of the losses:\n +cmd:.* 4\n/);
    expect(stdout.match(/but got "hello"/g)).toHaveLength(1);
  });

  test("of a series gives the causes of its draws", async () => {
    const { stdout } = await play([GAME, BABBLER, BABBLER, "-n", "2"]);
    expect(stdout).toMatch(/Causes of the draws:\n +each gave an invalid answer +2\n/);
  });

  test("numbers a bot that is named twice", async () => {
    const { stdout } = await play([GAME, "rusty", "rusty"]);
    expect(stdout).toMatch(/rusty \(1\).*\n +rusty \(2\)/);
  });

  test("has a progress bar on a terminal, and only there", async () => {
    const call = [GAME, BABBLER, "rusty", "-n", "2"];
    expect((await play(call, { onTerminal: true })).stdout).toMatch(/█+░+ 1\/2 {2}wins 0 to 1/);
    expect((await play(call)).stderr).not.toContain("░");
  });
});

describe("--replay", () => {
  const read = (...names) => JSON.parse(fs.readFileSync(path.join(...names), "utf8"));

  test("saves a replay that plays through, with names and stderr", async () => {
    const folder = folderWith({ "bot.py": waitingBot('print("turn", turn, file=sys.stderr)') });
    await play([GAME, "bot.py", "rusty", "--replay", "match.json"], { folder });
    const replay = read(folder, "match.json");
    expect(playThrough(findGame(GAME), replay).outcome).toEqual(replay.result);
    expect(replay.players.map(({ name }) => name)).toEqual(["bot.py", "rusty"]);
    expect(replay.players[0].stderr.map(({ text }) => text).join("")).toContain("turn 1\nturn 2\n");
  });

  test("numbers the files of a series, and names the players by seat", async () => {
    const folder = folderWith();
    await play([GAME, BABBLER, "rusty", "-n", "2", "--replay", "out/m.json"], { folder });
    expect(fs.readdirSync(path.join(folder, "out"))).toEqual(["m-1.json", "m-2.json"]);
    expect(read(folder, "out/m-2.json").players[0].name).toBe("rusty");
  });
});
