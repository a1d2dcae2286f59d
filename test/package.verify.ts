// Installs the package as its users do, far from this checkout, and uses what was installed.
// Each group compiles SQLite, so choose with -t, as in `npm run verify -- package -t "Node 22"`.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { jsonLines, playJson, printed, run, startCommand } from "./support/botladder-command";
import { folderWith } from "./support/folder-with";
import { newShell, npm, shellWith, Unobtainable } from "./support/node-versions";
import { pathWithout } from "./support/path-without";
import { restClient } from "./support/rest";

const ONLY_ENDS_A_HANG = 60 * 60_000;

/** Gives the tests of a group a folder and a shell, or skips them if its versions can't be had. */
function machineWith(versions, install = undefined) {
  const machine = {};
  beforeAll(async () => {
    machine.place = fs.mkdtempSync(path.join(os.tmpdir(), "botladder-installed-"));
    try {
      machine.env = await shellWith(versions, machine.place);
    } catch (error) {
      if (!(error instanceof Unobtainable)) throw error;
      machine.lack = error.message;
      process.stderr.write(`NOT TESTED: ${error.message}\n`);
      return;
    }
    Object.assign(machine, await install?.(machine));
  }, ONLY_ENDS_A_HANG);
  beforeEach(({ skip }) => skip(machine.lack !== undefined, machine.lack));
  afterAll(() => fs.rmSync(machine.place, { recursive: true, force: true }));
  return machine;
}

async function pack(place) {
  await npm(["pack", "--pack-destination", place], { cwd: PACKAGE_ROOT, env: newShell() });
  const name = fs.readdirSync(place).find((file) => file.endsWith(".tgz"));
  return path.join(place, name);
}

/** The flag of the documented command. */
const allowingScripts = (tarball) => [`--allow-scripts=better-sqlite3,${tarball}`];

async function installTarball({ place, env }, flagsFor = allowingScripts) {
  const tarball = await pack(place);
  const flags = ["--global", "--prefix", place, ...flagsFor(tarball)];
  await npm(["install", ...flags, tarball], { cwd: place, env });
  const command = [path.join(place, "bin", "botladder")];
  return { options: { command, env }, project: path.join(place, "lib") };
}

/** This installs the last commit, and not the files as they are now. */
async function installFromGit({ place, env }) {
  fs.writeFileSync(path.join(place, "package.json"), "{}");
  await npm(["install", `git+file://${PACKAGE_ROOT}`], { cwd: place, env });
  const command = [path.join(place, "node_modules", ".bin", "botladder")];
  return { options: { command, env }, project: place };
}

const LIBRARY_USER = `
import { type Contestant, playMatch, playThrough } from "botladder/engine";
import { findGame } from "botladder/games";

const game = findGame("crystal-rush");
if (!game) throw new Error("The game is missing.");
const idler: Contestant = { ask: async () => ({ ms: 0, lines: Array(5).fill("WAIT") }) };
const replay = await playMatch(game, { league: "bronze", seed: "1" }, [idler, idler]);
console.log(JSON.stringify(playThrough(game, replay).outcome));

// @ts-expect-error A league is no plain string, unless the types were lost on the way.
const league: typeof replay.league = "tin";
`;

/** The scripts, styles and images that a page names, with the status of each. */
async function assetsOf(url) {
  const html = await (await fetch(url)).text();
  const names = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css|svg))"/g)].map(([, it]) => it);
  return Promise.all(names.map(async (name) => [name, (await fetch(new URL(name, url))).status]));
}

async function expectWholePage(url) {
  const assets = await assetsOf(url);
  expect(assets.length).toBeGreaterThan(1);
  expect(assets.filter(([, status]) => status !== 200)).toEqual([]);
}

/** Uses a server that is starting, and stops it. `options` run the command on the same data. */
async function expectToPlay(server, options) {
  const [url] = await printed(server, "stdout", /(?<=is ready at )http:\S+/);
  for (const page of ["/", "/games/tron"]) await expectWholePage(url + page);

  const [{ token }] = jsonLines(await run(["admin", "add-player", "ada", "--json"], options));
  const ada = restClient(url, token);
  expect(await ada.get("capabilities")).toMatchObject({ protection: "sandboxed" });
  const source = fs.readFileSync("src/games/tron/starters/starter.ts", "utf8");
  const { body } = await ada.submit("tron", { language: "typescript", source });
  await ada.awaitSubmission(body.id, ({ place, status }) => place || status === "rejected");
  const { checks } = await ada.get(`submissions/${body.id}/report`);
  expect(checks).toMatchObject([{ fault: null }]);
  server.child.kill();
  expect((await server.ended).status).toBe(0);
}

function expectToServe(installedOptions) {
  const options = { ...installedOptions, folder: folderWith() };
  return expectToPlay(startCommand(["serve", "--port", 0], options), options);
}

/** Sees `serve` stop for the given reason, and runs the cure that it names. */
async function followCure(options, reason) {
  const { status, stderr } = await run(["serve", "--port", 0], options);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(reason) });
  const [cure] = /(?<=run: ).+/.exec(stderr);
  const cured = await run([cure], { ...options, command: ["sh", "-c"] });
  expect(cured.status, cured.stderr).toBe(0);
}

/** Makes the garbage collector free statements from optimised code, which is when Node aborted. */
const DROP_STATEMENTS = `
const db = require("better-sqlite3")(":memory:");
for (let round = 0; round < 300; round++) {
  db.prepare("select 1").get();
  for (let index = 0; index < 10000; index++) globalThis.litter = { list: [index], text: "x" + index };
}`;

describe.each([
  ["globally on Node 20", { node: "20.20.2" }, installTarball],
  ["globally on Node 22", { node: "22.22.3" }, installTarball],
  ["globally on Node 24.21, which has the bug", { node: "24.21.0" }, installTarball],
  ["globally on Node 24.24 with npm 12", { node: "24.24.0", npm: "12.2.3" }, installTarball],
  ["into a project, from a git URL", { node: "20.20.2" }, installFromGit],
])("installed %s", (_way, versions, install) => {
  const installed = machineWith(versions, install);

  test("serve gives its pages, and plays a submitted bot in the sandbox", () =>
    expectToServe(installed.options));

  test("doctor finds SQLite, and bots run on this Node", async () => {
    const [{ sqlite, languages }] = jsonLines(await run(["doctor", "--json"], installed.options));
    expect(sqlite.available).toBe(true);
    expect(languages.find(({ id }) => id === "javascript").version).toContain(versions.node);
  });

  test("SQLite outlives the garbage collector", async () => {
    const folder = path.join(installed.project, "node_modules", "botladder");
    const node = { env: installed.env, command: ["node", "--eval"], folder };
    expect(await run([DROP_STATEMENTS], node)).toMatchObject({ status: 0, stderr: "" });
  });

  test("init starts a bot, play plays it, and view shows the replay", async () => {
    const options = { ...installed.options, folder: folderWith() };
    expect((await run(["init", "crystal-rush", "."], options)).status).toBe(0);
    const call = ["crystal-rush", "bot.py", "boss:wood-2", "--replay", "match.json"];
    expect(await playJson(call, options)).toMatchObject([{ faults: [null, null], turns: 200 }]);
    const viewer = startCommand(["view", "match.json", "--no-open"], options);
    const [url] = await printed(viewer, "stdout", /http:\/\/127\.0\.0\.1:\d+/);
    await expectWholePage(url);
  });

  test.each([
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
  ])("the library plays a match, and has its types under %s and %s", async (module, resolution) => {
    const { project, options } = installed;
    fs.writeFileSync(path.join(project, "user.mts"), LIBRARY_USER);
    const node = { ...options, command: ["node"], folder: project };
    const tsc = path.join(PACKAGE_ROOT, "node_modules/typescript/bin/tsc");
    const flags = ["--strict", "--module", module, "--moduleResolution", resolution];
    expect(await run([tsc, ...flags, "user.mts"], node)).toMatchObject({ status: 0, stdout: "" });
    expect(jsonLines(await run(["user.mjs"], node))).toMatchObject([{ ranks: [1, 1] }]);
  });
});

describe("installed by npm 12 with no scripts allowed", () => {
  const versions = { node: "22.22.3", npm: "12.2.3" };
  const installed = machineWith(versions, (machine) => installTarball(machine, () => []));
  const upgraded = machineWith({ node: "24.21.0" });

  test("serve names a cure that works, and again after a change of Node", async () => {
    await followCure(installed.options, /SQLite is not built/);
    await expectToServe(installed.options);
    const options = { ...installed.options, env: upgraded.env };
    await followCure(options, /SQLite does not load on Node.js 24.21/);
    await expectToServe(options);
  });
});

describe.each([
  ["on Node 20", { node: "20.20.2" }],
  ["under npm 12", { node: "22.22.3", npm: "12.2.3" }],
])("with no compiler, %s", (_where, versions) => {
  const machine = machineWith(versions);

  test("a global install stops before SQLite's build, and says what to install", async () => {
    const env = { ...machine.env, PATH: pathWithout(["make", "g++"], machine.env.PATH) };
    const { stderr } = await installTarball({ ...machine, env }).catch((error) => error);
    expect(stderr).toMatch(/make and g\+\+ are missing.*\n.*To install them, run:/);
    expect(stderr).not.toContain("gyp");
  });
});

describe("a clone, under npm 12", () => {
  const machine = machineWith({ node: "24.24.0", npm: "12.2.3" });

  test("npm start installs, builds and plays", async () => {
    const folder = path.join(machine.place, "clone");
    const options = { env: machine.env, folder };
    expect((await run(["clone", PACKAGE_ROOT, folder], { command: ["git"] })).status).toBe(0);
    const server = startCommand(["start", "--", "--port", 0], { ...options, command: ["npm"] });
    const hasStarted = () =>
      server.output.stdout.includes("ready") || server.child.exitCode !== null;
    await expect.poll(hasStarted, { timeout: ONLY_ENDS_A_HANG }).toBe(true);
    expect(server.child.exitCode, server.output.stderr).toBe(null);
    await expectToPlay(server, { ...options, command: ["node", "dist/cli.js"] });
  });
});
