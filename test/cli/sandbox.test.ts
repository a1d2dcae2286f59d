import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { needSandbox } from "../runner/harness";
import { jsonLines, play, run } from "../support/botladder-command";
import { withBrokenSandbox } from "../support/broken-sandbox";
import { folderWith } from "../support/folder-with";
import { waitingBot } from "./small-bots";

/** Plays a bot that crashes unless it can open a file that lies beside its source. */
function playNosyBot(flags, env) {
  const folder = folderWith({ "diary.txt": "secret" });
  const diary = JSON.stringify(path.join(folder, "diary.txt"));
  fs.writeFileSync(path.join(folder, "bot.py"), `open(${diary})\n${waitingBot()}`);
  return play(["crystal-rush", "bot.py", "rusty", "--json", ...flags], { folder, env });
}

test("play keeps a bot from the player's other files", async (context) => {
  needSandbox(context);
  const result = await playNosyBot([]);
  expect(jsonLines(result)[0].faults).toEqual(["crash", null]);
  expect(result.stderr).toContain("FileNotFoundError");
});

test("a script whose interpreter the sandbox hides is pointed to --no-sandbox", async (context) => {
  needSandbox(context);
  const folder = folderWith({ shell: { linkTo: "/bin/sh" } });
  fs.writeFileSync(path.join(folder, "bot"), `#!${folder}/shell\n`, { mode: 0o755 });
  const { status, stderr } = await play(["tetris", "./bot"], { folder });
  expect(stderr).toMatch(/could not be started.*\n.*#! line.*--no-sandbox/);
  expect(status).toBe(1);
});

test("--no-sandbox lets it read them, with no notice", async () => {
  const result = await playNosyBot(["--no-sandbox"]);
  expect(jsonLines(result)[0].faults).toEqual([null, null]);
  expect(result.stderr).toBe("");
});

test("where there is no sandbox, play says so once and goes on", async () => {
  const result = await playNosyBot(["-n", "2"], withBrokenSandbox());
  expect(jsonLines(result).map(({ turns }) => turns)).toEqual([200, 200]);
  expect(result.stderr).toMatch(/^Bots run with no sandbox here\. .*doctor\n$/);
});

test("where there is no sandbox, doctor says why and what to do", async () => {
  const env = withBrokenSandbox();
  const [{ sandbox }] = jsonLines(await run(["doctor", "--json"], { env }));
  const { status, stdout } = await run(["doctor"], { env });
  expect(stdout).toContain(`missing  ${sandbox.reason}\n  ${sandbox.advice}`);
  expect(status).toBe(0);
});
