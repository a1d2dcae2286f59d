// Whether SQLite's native part works on this Node.js. The install scripts and the command both ask.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const load = createRequire(import.meta.url);

/**
 * From 24.19 and 26.4, Node's headers give each native object a cleanup hook. Releases before these
 * abort when the garbage collector removes one: https://github.com/nodejs/node/issues/65446
 */
const FIRST_MINOR_TO_BEAR_HOOKS = { 24: 22, 26: 4 };

export function abortsOnCleanupHooks(nodeVersion = process.versions.node) {
  const [major, minor] = nodeVersion.split(".").map(Number);
  return minor < (FIRST_MINOR_TO_BEAR_HOOKS[major] ?? 0);
}

export function sqliteFolder() {
  return path.dirname(load.resolve("better-sqlite3/package.json"));
}

function askVersion() {
  const db = new (load("better-sqlite3"))(":memory:");
  const version = db.prepare("select sqlite_version()").pluck().get();
  db.close();
  return version;
}

export function inspectSqlite() {
  const broken = (reason) => ({ available: false, reason });
  const node = `Node.js ${process.versions.node}`;
  const binary = path.join(sqliteFolder(), "build", "Release", "better_sqlite3.node");
  if (!fs.existsSync(binary)) {
    return broken("SQLite is not built, as when npm 12 skips the install scripts.");
  }
  // It depends on the headers that it was compiled with, so the version alone does not tell.
  if (abortsOnCleanupHooks() && fs.readFileSync(binary).includes("RemoveEnvironmentCleanupHook")) {
    return broken(`This build of SQLite would make ${node} abort, through a bug in Node.`);
  }
  try {
    return { available: true, version: askVersion() };
  } catch (error) {
    const cause = error.message.replace(/\s+/g, " ").replace(/ Please try re-compiling.*/, "");
    return broken(`SQLite does not load on ${node}, as after a change of Node. ${cause}`);
  }
}
