import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { jsonLines, play } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { tarOf } from "../support/tars";
import { zipOf } from "../support/zips";
import { waitingBot } from "./small-bots";

const BOT = waitingBot();
const SCRIPT = "#!/bin/sh\nwhile :; do read -r line || exit; echo WAIT; done\n";

async function folderOfBots() {
  const folder = folderWith({
    'l\'été "1"/My Bot.PY': Buffer.from(`\uFEFF${BOT.replaceAll("\n", "\r\n")}`, "utf16le"),
    "bot.data": BOT,
    "project/main.py": "import miner",
    "project/miner.py": BOT,
    "versions/v1.py": `${BOT}syntax error`,
    "versions/v2.py": BOT,
    "bot.zip": await zipOf({ "a/bot.py": `open("book.txt")\n${BOT}`, "a/book.txt": "1" }),
    "rusty.py": BOT,
    echo: `${BOT}syntax error`,
    "pebble/notes.md": "A folder with no code hides no house bot.",
    "empty.py": "",
    "broken.ts": "const a = 1;\nconst = 2;\n",
    "not-allowed": "\x7fELF\0",
  });
  // Every file may be run on a drive that is shared with Windows.
  fs.writeFileSync(path.join(folder, "bot.tar"), await tarOf({ "a/bot.py": BOT }), { mode: 0o755 });
  fs.writeFileSync(path.join(folder, "hello"), SCRIPT.replace("WAIT", "hello"), { mode: 0o755 });
  fs.writeFileSync(path.join(folder, "no-shell"), "#!/no/such/shell\n", { mode: 0o755 });
  fs.writeFileSync(path.join(folder, "from-windows"), "#!/bin/sh\r\n", { mode: 0o755 });
  return folder;
}

async function playAgainstBoss(bot, ...flags) {
  const folder = await folderOfBots();
  return play(["crystal-rush", bot, "boss:wood-2", "--json", ...flags], { folder });
}

test.each([
  'l\'été "1"/My Bot.PY',
  "python:bot.data",
  "project",
  "versions::v2.py",
  "bot.zip",
  "bot.tar",
  "house:echo",
  "pebble",
  "starter:javascript",
  "cmd:python3 rusty.py",
])("the bot %s plays a whole match", async (bot) => {
  const [match] = jsonLines(await playAgainstBoss(bot));
  expect(match).toMatchObject({ faults: [null, null], turns: 200 });
});

test("an executable is run as it is", async () => {
  expect((await playAgainstBoss("./hello")).stderr).toContain('but got "hello"');
});

test("the language and entry file of a folder are shown", async () => {
  const { stderr } = await playAgainstBoss("project");
  expect(stderr).toContain("project: 2 files of Python, starting in main.py");
});

test.each([
  ["versions", 2, '"v1.py", "v2.py". Say which, as in versions::v1.py'],
  ["empty.py", 1, "empty.py: The file is empty."],
  ["broken.ts", 1, /broken\.ts does not build\.[\s\S]*broken\.ts:2:/],
  ["echo", 1, "echo does not build."],
  ["not-allowed", 1, "chmod +x not-allowed"],
  ["no-shell", 1, 'The #! line of no-shell names "/no/such/shell"'],
  ["from-windows", 1, "The #! line of from-windows ends in CRLF"],
  ["cmd:no-such-program", 1, "could not be started"],
])("the bot %s gives no result, status %i and the reason", async (bot, status, reason) => {
  const result = await playAgainstBoss(bot);
  expect(result.stderr).toMatch(reason);
  expect(result.stderr).not.toContain("    at ");
  expect(result).toMatchObject({ status, stdout: "" });
});
