import fs from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { withLeagueFile } from "@/cli/lab/file";
import { Replays } from "@/cli/league/replays";
import { printed } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { digitsPack, saying } from "../support/packs";
import { GAME, leagueIn, namesOf } from "./league-command";
import { BABBLER, botThatLasts, counting, startsIn } from "./small-bots";

const PATIENCE = { timeout: 120_000 };

/** Counts its starts, and waits for ever on the one that the file `hold` names. */
const held = (bot) =>
  counting(bot).replace("; ", '; [ $(wc -l < starts) != "$(cat hold)" ] || exec sleep 600; ');

async function startedLeague() {
  const folder = folderWith();
  const league = leagueIn(folder);
  await league.json(BABBLER, botThatLasts(1), "-n", 2);
  return { folder, league, file: path.join(folder, "l") };
}

async function expectRefusal(file, attempt, status, line) {
  const before = fs.readFileSync(file);
  const result = await attempt();
  expect(result).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringMatching(/^error: .*\n$/),
  });
  expect(result.stderr).toContain(line);
  expect(fs.readFileSync(file).equals(before)).toBe(true);
}

test("versions are added across a restart, a Ctrl-C and a kill, and no match is lost or played twice", async () => {
  const folder = folderWith({ hold: "" });
  const league = leagueIn(folder);
  const versions = [0, 1, 2, 3, 4].map((turns) => held(botThatLasts(turns)));
  const history = [];

  /** Cuts a run short in the match after `matches`, which is the second on its seed. */
  async function cutShort(version, matches, signal) {
    const start = startsIn(folder) + 2 * matches + 1;
    fs.writeFileSync(path.join(folder, "hold"), `${start}`);
    const command = league.start(version, "-n", 1000, "--jobs", 1, "--open");
    const [url] = await printed(command, "stderr", /http:[^,]+/);
    await expect.poll(() => startsIn(folder), PATIENCE).toBe(start);
    const { played } = await (await fetch(`${url}/league.json`)).json();
    expect(played).toBe(matches);
    command.child.kill(signal);
    await command.ended;
    history.push(await league.rows());
  }

  await league.json(versions[0], versions[1], "-n", 4, "--jobs", 1);
  history.push(await league.rows());
  await cutShort(versions[2], 5, "SIGINT");
  await cutShort(versions[3], 8, "SIGKILL");
  const report = await league.json(versions[4], "-n", 15, "--jobs", 1);
  const rows = await league.rows();

  expect(namesOf(report)).toEqual(versions.toReversed());
  expect([...history, rows].map(({ length }) => length / 2)).toEqual([4, 9, 17, 32]);
  for (const earlier of history) expect(rows).toEqual(expect.arrayContaining(earlier));
  // Each match started its two bots once. Each cut cost only the one start that was held.
  expect(startsIn(folder)).toBe(2 * 32 + 2);
  // Every seed was played from both seats, also those that a cut fell between.
  expect(new Set(rows.map(({ seed }) => seed)).size).toBe(16);
  expect(new Set(rows.map(({ seed, bot, seat }) => `${seed} ${bot} ${seat}`)).size).toBe(64);
});

test("a match that ends behind a long one is kept", async () => {
  const folder = folderWith();
  const league = leagueIn(folder);
  const slowOnce = BABBLER.replace("cmd:", "cmd:mkdir once 2>/dev/null && exec sleep 600; ");
  const command = league.start(slowOnce, botThatLasts(1), "-n", 6, "--jobs", 2, "--open");
  const [url] = await printed(command, "stderr", /http:[^,]+/);
  const played = async () => (await (await fetch(`${url}/league.json`)).json()).played;
  await expect.poll(played, PATIENCE).toBe(5);

  await expectRefusal(
    path.join(folder, "l"),
    () => league.attempt(),
    1,
    "l is in use by another botladder",
  );
  command.child.kill("SIGKILL");
  await command.ended;
  expect(await league.json("-n", 1)).toMatchObject({ played: 1, matches: 6 });
  expect(fs.readdirSync(folder).sort()).toEqual(["l", "once"]);
});

test("a call that does not fit the league is refused in one line, and the file is left whole", async () => {
  const { folder, league, file } = await startedLeague();
  const tron = leagueIn(folder, { game: "tron" });
  await expectRefusal(
    file,
    () => tron.attempt("cazador"),
    1,
    `l is of the game ${GAME}, not of tron`,
  );
  const refusals = [
    [["--league", "wood-1"], 1, "l was played in bronze, not in wood-1"],
    [["rusty", "--retire", "nobody"], 2, 'Unknown bot in the league: "nobody"'],
    [["rusty", "--name", BABBLER], 2, "Another bot in the league is called"],
    [["rusty", "--name", "x".repeat(61)], 2, "at most 60 characters"],
    [["rusty", "echo", "--note", "both"], 2, "Say which bot is meant"],
    [["rusty", "--name", "a@b"], 2, "or have the @"],
    [["cmd:true", "--check-out", "new"], 2, "A command has no files"],
    [["--retire", BABBLER, botThatLasts(1), "--note", "x"], 2, "Say which bot is meant"],
    [["rusty", "--watch"], 2, "--watch needs a bot that is a file"],
    [["--csv", "./l"], 2, "./l exists and is not a .csv file"],
  ];
  for (const [args, ...refusal] of refusals)
    await expectRefusal(file, () => league.attempt(...args), ...refusal);
});

test("a file that is newer, or no league at all, is left whole", async () => {
  const { league, file } = await startedLeague();
  const db = new Sqlite(file);
  db.pragma("user_version = 99");
  db.close();
  await expectRefusal(
    file,
    () => league.attempt("rusty"),
    1,
    "l is from a newer version of botladder",
  );
  fs.writeFileSync(file, "My notes on the game.\n");
  await expectRefusal(file, () => league.attempt("rusty"), 1, "l is not a league file");
  fs.rmSync(file);
  new Sqlite(file).exec("create table other (id)").close();
  await expectRefusal(file, () => league.attempt("rusty"), 1, "l is not a league file");
});

test("a league keeps its options, and refuses others", async () => {
  const folder = folderWith({ "1.py": saying(1), "2.py": saying(2) });
  const edits = [
    ["end: { scores }", "end: { scores: scores.map((score) => score * options.times) }"],
  ];
  const pack = folderWith(digitsPack({ edits }));
  const league = leagueIn(folder, { game: pack });
  await league.json("1.py", "2.py", "--option", "times=10", "-n", 0);
  expect((await league.rows("-n", 1)).map(({ score }) => score).sort()).toEqual(["10", "20"]);
  expect((await league.attempt("--option", "times=3")).stderr).toContain(
    "l was played with other options",
  );
  fs.appendFileSync(path.join(pack, "referee.js"), "// changed\n");
  await expectRefusal(
    path.join(folder, "l"),
    () => league.attempt("-n", 2),
    1,
    "under another referee",
  );
  expect(await league.json("--check-out", "back")).toMatchObject({ matches: 1 });
});

test("a league keeps its seats, and never mixes solo games with others", async () => {
  const folder = folderWith({ "1.py": saying(1), "2.py": saying(2) });
  const league = leagueIn(folder, { game: folderWith(digitsPack({ game: { seats: [1, 2] } })) });
  await league.json("1.py", "2.py", "--seats", 1, "-n", 0);
  expect((await league.rows("-n", 2)).map(({ seats }) => seats)).toEqual(["1", "1"]);
  await expectRefusal(
    path.join(folder, "l"),
    () => league.attempt("--seats", 2),
    1,
    "l was played with --seats 1",
  );
});

test("a bot that does not build starts no league", async () => {
  const folder = folderWith({ "bot.c": "int main( {" });
  const result = await leagueIn(folder).attempt("bot.c", "rusty");
  expect(result).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("bot.c does not build"),
  });
  expect(fs.readdirSync(folder)).toEqual(["bot.c"]);
});

test("the oldest replays make room for new ones", async () => {
  const replay = JSON.parse(fs.readFileSync("src/games/tron/fixtures/stored.replay.json", "utf8"));
  await withLeagueFile(path.join(folderWith(), "l"), "tron", async (db) => {
    const replays = new Replays(db, 20_000);
    for (let number = 1; number <= 200; number++) replays.save(number, replay);
    expect(db.prepare("select sum(length(gzip)) from replays").pluck().get()).toBeLessThan(45_000);
    expect(replays.has(1)).toBe(false);
    expect(JSON.parse(replays.find(200))).toEqual(replay);
  });
});
