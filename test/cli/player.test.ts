import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { jsonLines, play, printed, run, startCommand } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { holdRankings, releaseRankings } from "../support/holds";
import { quicken } from "../support/quicken";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

/** Its starter loses within a few pieces, which makes for the quickest way to a rank. */
const GAME = "tetris";
const PASSWORD = "correct horse";

const read = (...names) => fs.readFileSync(path.join(...names), "utf8");
const loginFile = (folder) => path.join(folder, ".config/botladder/login.json");

describe("init", () => {
  test("writes the starter and one league's rules, and never changes a file", async () => {
    const folder = folderWith({ "mine/bot.js": "// my own" });
    const call = ["init", "crystal-rush", "mine", "--language", "javascript", "--league", "wood-1"];
    expect(jsonLines(await run([...call, "--json"], { folder }))).toMatchObject([
      { created: ["rules-wood-1.md", ".botladder.json"], kept: ["bot.js"] },
    ]);
    expect(read(folder, "mine/bot.js")).toBe("// my own");
    expect(read(folder, "mine/rules-wood-1.md").match(/Beating .*/g)).toEqual(["Beating Echo"]);
  });

  test.each([
    ["--locale", ["--locale", "fr-CA"], "ru_RU.UTF-8", "rules-wood-2.fr.md", "## Objectif"],
    ["the system's locale", [], "ru_RU.UTF-8", "rules-wood-2.ru.md", "## Цель"],
    ["--locale en", ["--locale", "en"], "ru_RU.UTF-8", "rules-wood-2.md", "## Goal"],
    ["English, on a German system", [], "de_DE.UTF-8", "rules-wood-2.md", "## Goal"],
  ])("the rules follow %s", async (_what, flags, system, file, heading) => {
    const place = { folder: folderWith(), env: { LC_MESSAGES: system } };
    expect(await run(["init", "tron", ...flags], place)).toMatchObject({ status: 0, stderr: "" });
    expect(read(place.folder, "tron", file)).toContain(heading);
  });

  test("a locale that the game lacks gets English, and a list of those that it has", async () => {
    const result = await run(["init", "tron", "--locale", "de", "--json"]);
    expect(result.stderr).toMatch(/no rules in "de", so these are in English.*en, es, fr, ru/);
    expect(jsonLines(result)[0].created).toContain("rules-wood-2.md");
  });

  test.each([
    ["an unknown game", ["chess"], 2, "Choose from: crystal-rush"],
    ["a file for a folder", ["tron", "notes"], 1, '"notes" is a file'],
    ["another game's folder", ["tron", "."], 1, 'holds a bot for "tetris"'],
  ])("refuses %s", async (_what, args, status, reason) => {
    const folder = folderWith({ notes: "", ".botladder.json": '{"game": "tetris"}' });
    const result = await run(["init", ...args], { folder });
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(reason) });
  });
});

describe("with a real server", () => {
  let server = null;
  beforeAll(async () => {
    server = await startServer();
    quicken(server.dataFolder, GAME);
  });
  afterAll(() => server.stop());

  async function asNewPlayer(name, files) {
    const { token } = await server.addPlayer(name);
    const env = { BOTLADDER_SERVER: server.url, BOTLADDER_TOKEN: token };
    return { folder: folderWith(files), env };
  }

  test("init takes a ladder's rules from the server, in the locale that is asked for", async () => {
    const place = { folder: folderWith(), env: { BOTLADDER_SERVER: server.url } };
    await run(["init", GAME, ".", "--ladder", GAME, "--locale", "es"], place);
    expect(read(place.folder, "rules-wood-2.es.md")).toContain("La meta es de **100 filas**");
  });

  test("a player goes through init, play, login, submit, leaderboard and repro", async () => {
    const folder = folderWith();
    await run(["init", GAME, ".", "--language", "python"], { folder });
    const [local] = jsonLines(await play([GAME, "bot.py", "--json"], { folder }));
    expect(local.faults).toEqual([null]);

    const call = ["login", server.url, "--register", "--name", "ada"];
    const login = await run(call, { folder, input: `${PASSWORD}\n` });
    expect(login.stdout).toContain(`Logged in to ${server.url} as ada.`);
    expect(fs.statSync(loginFile(folder)).mode & 0o777).toBe(0o600);

    holdRankings(server.dataFolder);
    const submit = startCommand(["submit", "bot.py"], { folder, onTerminal: true });
    await printed(submit, "stdout", /ranking matches… [█░]{24} \d+\/\d+/);
    releaseRankings(server.dataFolder);
    const { status, stdout } = await submit.ended;
    expect(stdout).toMatch(/passed the check match[\s\S]*did not pass the trial \(0 of 10/);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Rank \d in Wood 2/);
    expect((await run(["leaderboard"], { folder })).stdout).toMatch(/you \d .* python +ada/);
    expect(stdout).toMatch(/Its closest loss: http\S+\s+Hint:\s+\S/);
    const everywhere = await run(["leaderboard", "--all", "--search", "ada"], { folder });
    expect(everywhere.stdout.match(/\w[\w ]*: \d bot/g)).toEqual([
      expect.stringMatching(/Wood 2.*1 bot/),
    ]);

    const [, id] = /submissions\/(\d+)/.exec(stdout);
    const { checks } = await restClient(server.url).get(`submissions/${id}/report`);
    const match = `${server.url}/matches/${checks[0].matchId}`;
    const repro = await run(["repro", match, "bot.py", "--json"], { folder });
    expect(jsonLines(repro)).toMatchObject([{ verdict: "same", differences: 0 }]);
  });

  test("a terminal never shows the password, and logout revokes the token", async () => {
    const folder = folderWith();
    const login = startCommand(["login", server.url, "--register"], { folder, onTerminal: true });
    for (const [question, answer] of [
      [/name: /, "grace"],
      [/not shown\): /, PASSWORD],
      [/again: /, PASSWORD],
    ]) {
      await printed(login, "stdout", question);
      login.child.stdin.write(`${answer}\r`);
    }
    const { stdout } = await login.ended;
    expect(stdout).toContain("as grace.");
    expect(stdout).not.toContain(PASSWORD);

    const { token } = JSON.parse(read(loginFile(folder)));
    await run(["logout"], { folder });
    expect(fs.existsSync(loginFile(folder))).toBe(false);
    expect((await restClient(server.url, token).call("me")).status).toBe(401);
  });

  test("logout leaves a pasted token working", async () => {
    const folder = folderWith();
    const { token } = await server.addPlayer("alan");
    expect((await run(["login", server.url], { folder, input: `${token}\r\n` })).status).toBe(0);
    expect((await run(["logout"], { folder })).stdout).toContain("Logged out");
    expect((await restClient(server.url, token).get("me")).name).toBe("alan");
  });

  test("a folder is sent without its litter, and a crash is explained", async () => {
    const files = { "bot/main.py": "import plan", "bot/plan.py": "1 / 0", "bot/.env": "SECRET=1" };
    const options = await asNewPlayer("edsger", files);
    const result = await run(["submit", GAME, "bot", "--json"], options);
    expect(result.status).toBe(1);
    expect(result.stderr).toMatch(
      /crashed on turn 1[\s\S]*ZeroDivisionError[\s\S]*botladder repro/,
    );
    const [{ id, status }] = jsonLines(result);
    expect(status).toBe("rejected");
    const owner = restClient(server.url, options.env.BOTLADDER_TOKEN);
    const sent = await owner.get(`submissions/${id}/source`);
    expect(sent.files.map((file) => file.path)).toEqual(["main.py", "plan.py"]);
  });

  test("a name and a note go with a bot, and a bad one stops it from being sent", async () => {
    const options = await asNewPlayer("donald", { "bot.py": "def (" });
    const call = ["submit", GAME, "bot.py", "--json"];
    expect(await run([...call, "--name", "\u001b[2J"], options)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no control characters. This one has U+001B."),
    });
    const result = await run([...call, "--name", " Beam ", "--note", "Wider\nand deeper"], options);
    expect(result.stderr).toContain("Submitted bot.py (Python) as “Beam”: http");
    expect(jsonLines(result)).toMatchObject([
      { version: 1, name: "Beam", note: "Wider\nand deeper" },
    ]);
  });

  test("a bot that does not build gives the compiler's words, with its own file's name", async () => {
    const options = await asNewPlayer("barbara", { "v2.py": "pass\ndef (" });
    const { status, stderr } = await run(["submit", GAME, "v2.py"], options);
    expect(stderr).toMatch(/v2\.py does not build\.\s+File "v2\.py", line 2/);
    expect(status).toBe(1);
  });

  test.each([
    [["login", "--token", "bl_wrong"], "does not accept this token"],
    [["submit", GAME, "bot.py", "--token", "bl_wrong"], "does not accept this token"],
    [["leaderboard", GAME, "--token", "bl_wrong"], "does not accept this token"],
    [["login", "--name", "nobody"], "name and password don't match"],
    [["submit", GAME, "bot.py"], "You are not logged in"],
    [["leaderboard", "chess"], "Choose from: crystal-rush"],
  ])("%j fails in one line", async (args, reason) => {
    const folder = folderWith({ "bot.py": "pass" });
    const env = { BOTLADDER_SERVER: server.url };
    const result = await run(args, { folder, env, input: PASSWORD });
    expect(result.stderr).toMatch(new RegExp(`^error: .*${reason}.*\n$`));
    expect(result).toMatchObject({ status: 1, stdout: "" });
    expect(fs.existsSync(loginFile(folder))).toBe(false);
  });

  test("once it has stopped, each command fails in one line", async () => {
    const options = await asNewPlayer("late", { "bot.py": "pass" });
    await server.stop();
    for (const args of [["login"], ["submit", GAME, "bot.py"], ["leaderboard", GAME]]) {
      const { status, stderr } = await run(args, options);
      expect(stderr).toMatch(/^error: Can't reach http:\S+ nothing is listening there.*\n$/);
      expect(status).toBe(1);
    }
  });
});
