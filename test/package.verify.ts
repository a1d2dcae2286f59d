// Installs the package as its users do, far from this checkout, and uses what was installed.
import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { jsonLines, playJson, printed, run, startCommand } from "./support/botladder-command";
import { folderWith } from "./support/folder-with";
import { restClient } from "./support/rest";

const ONLY_ENDS_A_HANG = 60 * 60_000;

/** Runs npm as from a new shell. Where SQLite has to be compiled, `-O0` saves minutes. */
async function npm(cwd, ...args) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|nodedir))|NODE_ENV|INIT_CWD)/.test(name),
  );
  const env = { ...Object.fromEntries(own), CFLAGS: "-O0", CXXFLAGS: "-O0" };
  return (await promisify(execFile)("npm", args, { cwd, env })).stdout;
}

async function installTarball(prefix) {
  const packed = await npm(PACKAGE_ROOT, "pack", "--json", "--pack-destination", prefix);
  await npm(
    prefix,
    "install",
    "--global",
    "--prefix",
    prefix,
    `./${JSON.parse(packed)[0].filename}`,
  );
  return { bin: path.join(prefix, "bin"), project: path.join(prefix, "lib") };
}

/** This installs the last commit, and not the files as they are now. */
async function installFromGit(project) {
  fs.writeFileSync(path.join(project, "package.json"), "{}");
  await npm(project, "install", `git+file://${PACKAGE_ROOT}`);
  return { bin: path.join(project, "node_modules", ".bin"), project };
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

describe.each([
  ["globally, from the tarball", installTarball],
  ["into a project, from a git URL", installFromGit],
])("installed %s", (_way, install) => {
  let place = "";
  let project = "";
  let command = [];
  beforeAll(async () => {
    place = fs.mkdtempSync(path.join(os.tmpdir(), "botladder-installed-"));
    const installed = await install(place);
    project = installed.project;
    command = [path.join(installed.bin, "botladder")];
  }, ONLY_ENDS_A_HANG);
  afterAll(() => fs.rmSync(place, { recursive: true, force: true }));

  test("serve gives its pages, and plays a submitted bot in the sandbox", async () => {
    const options = { command, folder: folderWith() };
    const server = startCommand(["serve", "--port", 0], options);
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
  });

  test("init starts a bot, play plays it, and view shows the replay", async () => {
    const options = { command, folder: folderWith() };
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
    fs.writeFileSync(path.join(project, "user.mts"), LIBRARY_USER);
    const node = { command: [process.execPath], folder: project };
    const tsc = path.join(PACKAGE_ROOT, "node_modules/typescript/bin/tsc");
    const flags = ["--strict", "--module", module, "--moduleResolution", resolution];
    expect(await run([tsc, ...flags, "user.mts"], node)).toMatchObject({ status: 0, stdout: "" });
    expect(jsonLines(await run(["user.mjs"], node))).toMatchObject([{ ranks: [1, 1] }]);
  });
});
