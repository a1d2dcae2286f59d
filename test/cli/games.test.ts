// What `play` does for games with options, solo play, verdicts or a picture in the terminal.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { range } from "@/engine";
import { jsonLines, play } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { BABBLER } from "./small-bots";

const STARTER = "starter:javascript";

async function optionsOf(call, files) {
  const folder = folderWith(files);
  await play([...call, "--replay", "match.json"], { folder });
  return JSON.parse(fs.readFileSync(path.join(folder, "match.json"), "utf8")).options;
}

test("a solo game takes a seed for each match, and has verdicts", async () => {
  const lines = jsonLines(await play(["tetris", BABBLER, "-n", "3", "--json"]));
  expect(new Set(lines.map(({ seed }) => seed)).size).toBe(3);
  for (const line of lines) expect(line).toMatchObject({ seats: [0], verdicts: ["PE"] });
});

test("verdicts keep the command line's order when the seats swap", async () => {
  const lines = jsonLines(await play(["tetris", BABBLER, STARTER, "-n2", "--seed=1", "--json"]));
  expect(lines.map(({ verdicts }) => verdicts.join(" "))).toEqual(["PE WA", "PE WA"]);
});

test("a solo series tells how the games ended, and of no wins or draws", async () => {
  const { stdout } = await play(["tetris", BABBLER, "-n", "2"]);
  expect(stdout).toMatch(/How the games ended:\n.* PE \(presentation error\).* 2\n/);
  expect(stdout).not.toMatch(/\bwins|\bdraws/);
});

test("a single game spells out its verdict", async () => {
  const { stdout } = await play(["tetris", BABBLER]);
  expect(stdout).toMatch(/ 0 rows +PE \(presentation error\) /);
});

test("an option out of range names its range", async () => {
  const { status, stderr } = await play(["tetris", STARTER, "--option", "rows=0"]);
  expect(stderr).toContain("from 1 to 10000");
  expect(status).toBe(2);
});

test("an option's file reads alike from any editor, and the replay keeps its contents", async () => {
  const rows = range(21).map((row) => ".".repeat(47 - (row % 2)));
  rows[10] = `${".".repeat(23)}#${".".repeat(23)}`;
  const withWalls = (content) =>
    optionsOf(["hex-flood", BABBLER, BABBLER, "--option", "walls=my walls.txt"], {
      "my walls.txt": content,
    });
  const clean = await withWalls(rows.join("\n"));
  expect(clean.walls).toContain(".#.");
  expect(await withWalls(Buffer.from(`\uFEFF${rows.join(" \r\n")}\r\n`, "utf16le"))).toEqual(clean);
});

test("an option's short flag sets it, in its own game only", async () => {
  expect(await optionsOf(["tron", "-w", "2000", BABBLER, "dummy"])).toEqual({ walls: 2000 });
  const { status, stderr } = await play(["tetris", STARTER, "-w", "5"]);
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: "error: The flag -w is not for Tetris.\n",
  });
});

const SHORT_MATCH = ["tron", "-d", "0", "-w", "5000", "--seed", "1", "dummy", "cobarde"];

test("on a terminal, a match is drawn turn by turn, and the cursor comes back", async () => {
  const { stdout } = await play(SHORT_MATCH, { onTerminal: true });
  const turns = Number(/ after (\d+) turns?\./.exec(stdout)[1]);
  expect(stdout.match(/Turn \d+/g)).toEqual(range(turns + 1).map((turn) => `Turn ${turn}`));
  expect(stdout.lastIndexOf("\x1b[?25h")).toBeGreaterThan(stdout.lastIndexOf("\x1b[?25l"));
});

test.each([
  ["with -b", ["-b"], true, "1 match: "],
  ["with --json", ["--json"], true, '"game":"tron"'],
  ["into a pipe", [], false, " after "],
])("%s, nothing is drawn", async (_when, flags, onTerminal, expected) => {
  const { stdout } = await play([...SHORT_MATCH, ...flags], { onTerminal });
  expect(stdout).toContain(expected);
  expect(stdout).not.toContain("Turn 0");
});
