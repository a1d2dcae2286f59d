import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { csvRows } from "./csv-rows";
import { BABBLER, botThatLasts, counting, startsIn } from "./small-bots";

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

test("the Elo difference is that of the win rate, and null where it has no bound", async () => {
  const [{ elo, eloInterval, interval }] = jsonLines(await compare([STAYER, BABBLER, "--json"]));
  expect(elo).toBeNull();
  expect(eloInterval).toEqual([
    expect.closeTo(400 * Math.log10(interval[0] / (1 - interval[0]))),
    null,
  ]);
});

test("with bounds, a sweep goes on until it is surely past them", async () => {
  const bounds = ["--elo0", "50", "--elo1", "250", "-n", "40000", "--json"];
  const [result] = jsonLines(await compare([STAYER, BABBLER, ...bounds]));
  expect(result).toMatchObject({
    verdict: "better",
    bounds: { elo0: 50, elo1: 250, accepted: "elo1" },
  });
  // Each pair that is won whole adds log(0.808 / 0.571) to the ratio, which must reach log(19).
  expect(result.matches).toBe(18);
  expect(result.bounds.llr).toBeCloseTo(9 * Math.log(0.8083 / 0.5715), 2);
});

test("with a file, the same comparison goes on where it stopped, and another starts afresh", async () => {
  const folder = folderWith();
  const call = async (bots, ...flags) =>
    jsonLines(await compare([...bots, "--file", "f", "--json", ...flags], { folder }))[0];
  const bots = [counting(STAYER), BABBLER];
  const first = await call(bots, "-n", "6");
  expect(await call(bots, "-n", "10")).toMatchObject({ seed: first.seed, matches: 10, wins: 10 });
  expect(await call(bots, "-n", "6")).toEqual(first);
  expect(startsIn(folder)).toBe(10);
  expect((await call(bots, "-n", "2", "--league", "wood-1")).seed).not.toBe(first.seed);
  expect(await call(bots, "-n", "2", "--seed", "7")).toMatchObject({ seed: "7" });
  expect(startsIn(folder)).toBe(14);
});

test("results are filtered and split by a bot's own values, which stay text in the CSV", async () => {
  const folder = folderWith();
  const says = "echo '[PDATA] plan = =SUM(A1)' >&2; echo '[TDATA] a.b = -3' >&2";
  const reporter = STAYER.replace("cmd:", `cmd:${says}; `);
  const flags = [
    "-n",
    "6",
    "--where",
    "seat = 1",
    "--split",
    "plan",
    "--split",
    "nope",
    "--csv",
    "m.csv",
  ];
  const result = await compare([reporter, BABBLER, ...flags, "--json"], { folder });
  expect(jsonLines(result)).toMatchObject([
    {
      matches: 6,
      filtered: { wins: 3, draws: 0, losses: 0 },
      splits: [
        { by: "plan", groups: [{ label: "=SUM(A1)", wins: 3 }] },
        { by: "nope", groups: [{ label: "(none)", wins: 3 }] },
      ],
    },
  ]);
  expect(result.stderr).toMatch(/No match has a value "nope"\. They have: .*player\.plan/);
  const rows = csvRows(path.join(folder, "m.csv"));
  expect(rows.map(({ match }) => match)).toEqual(["2", "2", "4", "4", "6", "6"]);
  expect(rows[0]).toMatchObject({
    bot: reporter,
    seat: "1",
    "player.plan": "'=SUM(A1)",
    "test.a.b": "-3",
  });
  expect(rows[1]).toMatchObject({ bot: BABBLER, fault: "invalid", "player.plan": "" });
});

test.each([
  [["--max-matches", "1"], "from 2 to 1000000"],
  [["--elo0", "5"], "--elo0 needs an --elo1"],
  [["--elo0", "5", "--elo1", "5"], "--elo1 must be above --elo0"],
  [["--elo1", "1e9"], "from -1000 to 1000"],
  [["--where", "turns"], "Write a name, one of"],
  [["--where", "turns>many"], "A number must follow >"],
  [["--csv", "."], "--csv takes a file"],
  [["--max-matches", "3", "--against", "rusty"], "at least 4"],
])("%j is a wrong call", async (flags, message) => {
  const result = await compare(["rusty", "rusty", ...flags]);
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
