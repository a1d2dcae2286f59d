import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { bossOf, playMatch, playThrough, statementFor } from "@/engine";
import { NODE_PRELUDE } from "@/runner/toolchains/node-prelude";
import { run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { scripted } from "../support/scripted";

const ROOT = path.join(import.meta.dirname, "../..");
const GAME = "src/games/last-pebble";

/** A file on the page is its path on a line of its own, and then a block of code. */
const LISTING = /^`(src\/\S+)`:\n\n```\w+\n([\s\S]*?)^```$/gm;
const PAGE = fs.readFileSync(path.join(ROOT, "docs/built-in-games.md"), "utf8");
const FILES = Object.fromEntries([...PAGE.matchAll(LISTING)].map(([, name, code]) => [name, code]));

const TSCONFIG = {
  extends: path.join(ROOT, "tsconfig.json"),
  compilerOptions: { types: [], incremental: false, paths: { "@/*": [path.join(ROOT, "src/*")] } },
  include: ["src", path.join(ROOT, "src/games/readline.d.ts")],
};

function pageAsProject() {
  return folderWith({ ...FILES, "tsconfig.json": JSON.stringify(TSCONFIG) });
}

async function bundle(file, options = {}) {
  const folder = pageAsProject();
  const outfile = path.join(folder, options.format === "esm" ? "bundle.mjs" : "bundle.cjs");
  await build({ entryPoints: [path.join(folder, file)], outfile, bundle: true, ...options });
  return outfile;
}

async function listedGame() {
  const { GAMES } = await import(
    pathToFileURL(await bundle("src/games/index.ts", { format: "esm" })).href
  );
  return GAMES[0];
}

/** One of the page's bots as a process, with the `readline` that the runner gives it. */
async function startBot(file) {
  const program = await bundle(`${GAME}/${file}`, { banner: { js: NODE_PRELUDE } });
  const child = spawn(process.execPath, [program], { stdio: ["pipe", "pipe", "ignore"] });
  onTestFinished(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask({ input }) {
      child.stdin.write(input);
      return { ms: 0, lines: [(await lines.next()).value] };
    },
  };
}

const followingTheHint = scripted((input) => {
  const [pebbles, most] = input.split(" ").map(Number);
  return [String(pebbles % (most + 1) || most)];
});

test("the page's code type-checks against the engine", async () => {
  const tsc = path.join(ROOT, "node_modules/typescript/bin/tsc");
  const command = [process.execPath, tsc];
  const { status, stdout } = await run(["--project", pageAsProject()], { command });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("the starter and the house bot play a match, and its replay gives the result again", async () => {
  const game = await listedGame();
  const files = ["starters/starter.js", `bots/${game.houseBots[0].name}.bot.ts`];
  const bots = await Promise.all(files.map(startBot));
  const replay = await playMatch(game, { league: "bronze", seed: "1" }, bots);
  expect(replay.turns.slice(0, 2).flat()).toMatchObject([
    { lines: ["1"] },
    null,
    null,
    { lines: ["5"] },
  ]);
  expect(replay.result).toMatchObject({ faults: [null, null], reason: "The heap is empty." });

  const { outcome, frames, events } = playThrough(game, replay);
  expect(outcome).toEqual(replay.result);
  expect(frames.at(-1)).toEqual({ pebbles: 0, scores: outcome.scores });
  expect(events).toMatchObject([{ seat: outcome.ranks.indexOf(1), turn: replay.turns.length }]);
});

test("the statement's hint beats the boss from either seat", async () => {
  const game = await listedGame();
  const boss = await startBot("bots/magpie.bot.ts");
  const setup = { league: "wood-2", seed: "1" };
  expect((await playMatch(game, setup, [followingTheHint, boss])).result.ranks).toEqual([1, 2]);
  expect((await playMatch(game, setup, [boss, followingTheHint])).result.ranks).toEqual([2, 1]);
});

test.each([
  ["invalid", { lines: ["0"] }],
  ["invalid", { lines: ["4"] }],
  ["timeout", { fault: { kind: "timeout", partial: "", detail: "Too slow." } }],
])("the fault %s loses: %j", async (kind, reply) => {
  const bots = [{ ask: async () => ({ ms: 0, ...reply }) }, followingTheHint];
  const { result } = await playMatch(await listedGame(), { league: "wood-2", seed: "1" }, bots);
  expect(result).toMatchObject({ ranks: [2, 1], faults: [{ kind, turn: 1 }, null] });
});

test("the view shrinks a pebble away as it is taken", async () => {
  const { view } = await listedGame();
  const radii = [];
  const ignore = () => {};
  const arc = (_x, _y, radius) => radii.push(radius);
  const context = { arc, fillRect: ignore, beginPath: ignore, fill: ignore };
  view.draw(context, { previous: { pebbles: 3 }, frame: { pebbles: 2 }, progress: 0.5 });
  expect(radii).toEqual([24, 24, 12]);
});

test.each([
  ["wood-2", [[expect.stringContaining("a multiple of"), false]]],
  [
    "bronze",
    [
      [expect.stringContaining("now 5"), true],
      [expect.stringContaining("a multiple of"), false],
    ],
  ],
  ["silver", [[expect.stringContaining("now 5"), false]]],
])("after the goal, the statement shows %s only its own parts", async (league, expected) => {
  const boss = bossOf(await listedGame(), league);
  const [, ...parts] = statementFor(FILES[`${GAME}/statement.md`], league, boss);
  expect(parts.map(({ markdown, isNew }) => [markdown, isNew])).toEqual(expected);
});
