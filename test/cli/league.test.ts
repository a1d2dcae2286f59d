import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { BUILT_COMMAND, jsonLines, printed, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { digitsPack, saying } from "../support/packs";
import { GAME, leagueIn, namesOf } from "./league-command";
import { BABBLER, botThatLasts, lastingSource } from "./small-bots";

const PATIENCE = { timeout: 120_000 };

test("a saved version plays on after its source has changed and its build is gone", async () => {
  const folder = folderWith({ "bot.c": lastingSource(1) });
  const league = leagueIn(folder);
  await league.json("bot.c", BABBLER, "-n", 4);
  fs.writeFileSync(path.join(folder, "bot.c"), lastingSource(2));
  expect(await league.json("bot.c", "-n", 8)).toMatchObject({
    played: 8,
    matches: 12,
    bot: "bot.c#2",
  });
  fs.rmSync(path.join(folder, "bot.c"));

  const elsewhere = leagueIn(folder, { env: { XDG_CACHE_HOME: folderWith() } });
  const report = await elsewhere.json("-n", 12, "--check-out", "back");
  expect(namesOf(report)).toEqual(["bot.c#2", "bot.c", BABBLER]);
  expect(report.standings.map(({ rank }) => rank)).toEqual([1, 2, 3]);
  for (const { low, rating, high } of report.standings)
    expect(low < rating && rating < high).toBe(true);
  const [best, , worst] = report.standings;
  expect(best).toMatchObject({ wins: best.matches, faults: {} });
  expect(worst).toMatchObject({ losses: worst.matches, faults: { invalid: worst.matches } });
  const lasts = new Set((await league.rows()).map((row) => `${row.bot} ${row["player.last"]}`));
  expect(lasts).toEqual(new Set(["bot.c 1", "bot.c#2 2", `${BABBLER} `]));
  expect(fs.readFileSync(path.join(folder, "back/bot.c"), "utf8")).toBe(lastingSource(2));
});

test("an executable is kept by its content too", async () => {
  const folder = folderWith({ "one.c": lastingSource(1), "two.c": lastingSource(2) });
  const league = leagueIn(folder);
  for (const source of ["one.c", "two.c"]) {
    execFileSync("cc", [source], { cwd: folder });
    await league.json("./a.out", "-n", 0);
  }
  fs.rmSync(path.join(folder, "a.out"));
  const { headToHead } = await league.json("-n", 2);
  expect(headToHead).toEqual([{ a: "./a.out", b: "./a.out#2", wins: 0, draws: 0, losses: 2 }]);
});

test("the same content joins once, and each setting of it is a bot", async () => {
  const folder = folderWith({ "bot.c": lastingSource(), "copy.c": lastingSource() });
  const league = leagueIn(folder);
  const report = await league.json(
    "bot.c",
    "copy.c",
    "bot.c@LAST=1,B=2",
    "bot.c@B=2,LAST=1",
    "-n",
    2,
  );
  expect(namesOf(report)).toEqual(["bot.c@LAST=1,B=2", "bot.c"]);
  fs.writeFileSync(path.join(folder, "bot.c"), lastingSource(5));
  const second = "bot.c@LAST=1,B=2#2";
  await league.json("bot.c@LAST=1,B=2", "-n", 0);
  expect(await league.json(second, "--retire", second, "-n", 0)).toMatchObject({
    standings: { length: 3 },
    retired: [],
  });
  await league.json("copy.c", "--name", "plain", "-n", 0);
  expect(namesOf(await league.json("plain@LAST=2", "-n", 12))[0]).toBe("plain@LAST=2");
});

test("a bot is named, noted and retired, keeps its matches, and can come back", async () => {
  const league = leagueIn(folderWith());
  await league.json(BABBLER, botThatLasts(1), "-n", 2);
  await league.json(botThatLasts(2), "--name", " two ", "--note", "lasts\nlonger", "-n", 4);
  const retired = await league.json("--retire", "two", "-n", 4);
  expect(retired.retired).toMatchObject([{ bot: "two", note: "lasts\nlonger", matches: 4 }]);
  expect(retired).toMatchObject({ matches: 10, standings: { length: 2 } });
  const { stdout } = await league.attempt("two", "-n", 0);
  expect(stdout).toMatch(/1 {2}two +\+\d+ +[-+]\d+ to \+[\d,]+ +4 +100\.0% +lasts longer\n/);
  expect(stdout).toMatch(/1 {2}two +· +\d–0–0/);
});

test("--where rates on some matches only, and --split is about one bot", async () => {
  const league = leagueIn(folderWith({ "bot.c": lastingSource() }));
  await league.json("bot.c@LAST=1", "bot.c@LAST=0", "bot.c@LAST=2", "-n", 12);
  const rows = await league.rows();
  const met = (other) =>
    rows.filter(({ bot, opponent }) => bot === "bot.c@LAST=1" && opponent === other).length;
  const { splits } = await league.json("--bot", "bot.c@LAST=1", "--split", "opponent");
  expect(splits[0].groups.toSorted((a, b) => a.winRate - b.winRate)).toMatchObject([
    { label: "bot.c@LAST=2", wins: 0, losses: met("bot.c@LAST=2") },
    { label: "bot.c@LAST=0", wins: met("bot.c@LAST=0"), losses: 0 },
  ]);
  const long = await league.json("--where", "turns>1");
  expect(long.matches).toBe(met("bot.c@LAST=2"));
  expect(await league.rows("--where", "turns>1")).toHaveLength(2 * long.matches);
});

test.each([
  ["alone", 1, 3, 2],
  ["at three seats", 3, 3, 3],
  ["at more seats than there are bots", 4, 2, 2],
])(
  "a pack's bots are rated %s, on each seed from every seat",
  async (_how, seats, count, perSeed) => {
    const bots = [..."159"].slice(0, count).map((digit) => [`${digit}.py`, saying(digit)]);
    const pack = folderWith(digitsPack({ game: { seats: [seats] } }));
    const league = leagueIn(folderWith(Object.fromEntries(bots)), { game: pack });
    const names = bots.map(([name]) => name);
    expect(namesOf(await league.json(...names, "-n", 6))).toEqual(names.toReversed());
    const rows = await league.rows();
    expect(new Set(rows.map(({ seed }) => seed)).size).toBe(6 / perSeed);
    expect(new Set(rows.map(({ seed, bot, seat }) => `${seed} ${bot} ${seat}`)).size).toBe(
      6 * seats,
    );
  },
);

test("--watch adds each saved version that builds, and plays for it", async () => {
  const folder = folderWith({ "bot.c": lastingSource(1) });
  const command = leagueIn(folder).start("bot.c", BABBLER, "--watch", "-n", 2, "--json");
  const reports = () => (command.output.stdout.endsWith("\n") ? jsonLines(command.output) : []);
  const save = (text) => {
    // As editors do that write a new file and give it the old one's name.
    fs.writeFileSync(path.join(folder, "draft"), text);
    fs.renameSync(path.join(folder, "draft"), path.join(folder, "bot.c"));
  };
  await printed(command, "stderr", /Waiting for a save/);
  save("int main( {");
  await printed(command, "stderr", /bot\.c does not build/);
  save(lastingSource(2));
  await expect.poll(reports, PATIENCE).toHaveLength(2);
  expect(reports()[1]).toMatchObject({
    played: 2,
    matches: 4,
    bot: "bot.c#2",
    standings: { length: 3 },
  });
  save(lastingSource(1));
  await printed(command, "stderr", /bot\.c is the same as the earlier bot\.c\./);
  command.child.kill("SIGINT");
  expect((await command.ended).status).toBe(130);
});

test("a game's own bot joins again once it has changed", async () => {
  const pack = folderWith(digitsPack({ files: { "bots/own.py": saying(1) } }));
  const league = leagueIn(folderWith(), { game: pack });
  await league.json("own", "-n", 0);
  fs.writeFileSync(path.join(pack, "bots/own.py"), saying(2));
  expect(namesOf(await league.json("own", "-n", 0))).toEqual(["own", "own#2"]);
});

test("the folder that holds the usual file can itself be a bot", async () => {
  const folder = folderWith({ "bot.c": lastingSource(1) });
  const call = ["league", GAME, ".", BABBLER, "-n", 2, "--no-timeout", "--json"];
  await run(call, { folder });
  expect(namesOf(jsonLines(await run(call, { folder }))[0])).toEqual([".", BABBLER]);
  expect(fs.readdirSync(folder).sort()).toEqual([`.${GAME}.league`, "bot.c"]);
  expect((await run([...call, "--file", "l"], { folder })).stderr).toContain(
    "l would be part of the bot .",
  );
  expect((await run([...call, "--csv", "m.csv"], { folder })).stderr).toContain(
    "m.csv would be part of",
  );
  const logging = ["sh", "-c", '"$@" > log', "sh", ...BUILT_COMMAND];
  expect((await run(call, { folder, command: logging })).stderr).toContain("log would be part of");
});
