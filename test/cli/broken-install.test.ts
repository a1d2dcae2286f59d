import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { jsonLines, play, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

const SQLITE = "node_modules/better-sqlite3";

/** Makes Node report another version. */
function posingAs(version) {
  const code = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  return ["--import", `data:text/javascript,${encodeURIComponent(code)}`];
}

/** A copy of the built package, whose SQLite has this text for a binary, or no binary. */
function installWith(binary = undefined, nodeFlags = []) {
  const linked = ["bindings", "esbuild"].map((name) => [
    `node_modules/${name}`,
    { linkTo: path.join(PACKAGE_ROOT, "node_modules", name) },
  ]);
  const home = folderWith({
    ...Object.fromEntries(linked),
    ...(binary && { [`${SQLITE}/build/Release/better_sqlite3.node`]: binary }),
  });
  for (const name of ["package.json", "dist", `${SQLITE}/package.json`, `${SQLITE}/lib`]) {
    fs.cpSync(path.join(PACKAGE_ROOT, name), path.join(home, name), { recursive: true });
  }
  const cure = `To build it, run: ${process.execPath} ${home}/scripts/build-sqlite.mjs`;
  return { cure, command: [process.execPath, ...nodeFlags, path.join(home, "dist", "cli.js")] };
}

test("with SQLite not built, serve and admin stop with the cure, and make no files", async () => {
  const { cure, command } = installWith();
  const folder = folderWith();
  for (const call of ["serve --port 0", "admin add-player ada"]) {
    const { status, stderr } = await run(call.split(" "), { command, folder });
    expect(stderr).toMatch(/^error: SQLite is not built/);
    expect({ status, last: stderr.trimEnd().split("\n").at(-1) }).toEqual({
      status: 1,
      last: cure,
    });
  }
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("with a binary that does not load, doctor gives the cure, and play works", async () => {
  const { cure, command } = installWith("not a library");
  const [{ sqlite }] = jsonLines(await run(["doctor", "--json"], { command }));
  const reason = expect.stringContaining("does not load");
  expect(sqlite).toEqual({ available: false, reason, advice: cure });
  const match = await play(["tron", "boss:wood-2", "boss:wood-2"], { command });
  expect(match.status, match.stderr).toBe(0);
});

test.each([
  ["24.21.0", "would make Node.js 24.21.0 abort"],
  ["24.22.0", "does not load"],
])("a binary with cleanup hooks on Node %s: it %s", async (version, reason) => {
  const { command } = installWith("RemoveEnvironmentCleanupHook", posingAs(version));
  expect((await run(["admin", "check"], { command })).stderr).toContain(reason);
});

test.each([
  ["18.20.5", 1, /needs Node.js 20.19 or later, and .* is 18.20.5/],
  ["20.18.1", 1, /needs Node.js 20.19 or later/],
  ["20.19.0", 0, /^$/],
])("on Node %s the command ends with status %i", async (version, status, message) => {
  const command = [process.execPath, ...posingAs(version), path.join(PACKAGE_ROOT, "dist/cli.js")];
  const stderr = expect.stringMatching(message);
  expect(await run(["--version"], { command })).toMatchObject({ status, stderr });
});
