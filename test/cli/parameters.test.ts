import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { jsonLines, play, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { BABBLER, lastingSource, waitingBot } from "./small-bots";

const GAME = "crystal-rush";
const reported = async (bots, options) => {
  const result = await play([GAME, ...bots, "--json"], options);
  expect(result.status, result.stderr).toBe(0);
  return jsonLines(result)[0].playerData;
};

test("each seat gets its own values, from one build", async () => {
  const folder = folderWith({ "bot.c": lastingSource() });
  const env = { XDG_CACHE_HOME: path.join(folder, "cache") };
  const cached = () => fs.readdirSync(path.join(folder, "cache/botladder"));
  expect(await reported(["bot.c@LAST=2", "bot.c"], { folder, env })).toEqual([
    { last: 2 },
    { last: 0 },
  ]);
  const builds = cached();
  expect(await reported(["bot.c@LAST=1", "c:bot.c@LAST=3"], { folder, env })).toEqual([
    { last: 1 },
    { last: 3 },
  ]);
  expect(cached()).toEqual(builds);
});

test("a value reaches the bot as it was typed, and the bot is still in the sandbox", async () => {
  const tell = `import os, socket; print("[PDATA] got =", os.environ["A"], socket.gethostname(), file=sys.stderr); 1 / 0`;
  const folder = folderWith({ "dir/main.py": waitingBot(tell), "dir/other.py": "print(input())" });
  const [own] = await reported(["dir::main.py@A=$(id) 'x'=;é", BABBLER], { folder });
  expect(own).toEqual({ got: "$(id) 'x'=;é bot" });
});

test("a path that exists as typed is a path, and a command keeps its own @", async () => {
  const folder = folderWith({ "v@LAST=9/bot.c": lastingSource(1) });
  const command = `cmd:tell() { echo "[PDATA] to = $1" >&2; ${BABBLER.slice(4)}; }; tell me@LAST=4`;
  expect(await reported(["v@LAST=9", command], { folder })).toEqual([
    { last: 1 },
    { to: "me@LAST=4" },
  ]);
  expect(await reported(["v@LAST=9::bot.c", "v@LAST=9/bot.c@LAST=2"], { folder })).toEqual([
    { last: 1 },
    { last: 2 },
  ]);
});

test("repro starts the bot with its values", async () => {
  const folder = folderWith({ "bot.c": lastingSource() });
  await play([GAME, "bot.c@LAST=2", "bot.c@LAST=3", "--replay", "m.json"], { folder });
  const verdictOf = async (bot) =>
    jsonLines(await run(["repro", "m.json", bot, "--seat", "0", "--json"], { folder }))[0].verdict;
  expect([await verdictOf("bot.c@LAST=2"), await verdictOf("bot.c")]).toEqual([
    "same",
    "different",
  ]);
});

test("a parameter that the bot does not read is told of, before and after a comparison", async () => {
  const folder = folderWith({ "bot.c": lastingSource() });
  const { stdout, stderr } = await run(
    ["compare", GAME, "bot.c@LSAT=2", "bot.c", "-n", "4", "--no-timeout"],
    { folder },
  );
  expect(stderr).toContain("the source never names LSAT");
  expect(stdout).toContain("the same answers in every match, so the parameters changed nothing");
});

test("a name that would change how the bot is started is a wrong call", async () => {
  const result = await play([GAME, "rusty@LD_PRELOAD=/x.so", "rusty"]);
  expect(result).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("LD_PRELOAD can't be a parameter"),
  });
});

test("submit refuses parameters, which a ladder would not pass on", async () => {
  const result = await run(["submit", GAME, "bot.c@LAST=1"], {
    folder: folderWith({ "bot.c": lastingSource() }),
  });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("no parameters") });
});
