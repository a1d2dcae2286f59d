// Gets SQLite's native part for this Node.js, ready-made if there is one, and otherwise compiled.
import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { abortsOnCleanupHooks, sqliteFolder } from "./inspect.mjs";
import { MAY_BE_PREBUILT, requireTools } from "./tools.mjs";

const INSPECT = `
  import { inspectSqlite } from ${JSON.stringify(import.meta.resolve("./inspect.mjs"))};
  console.log(JSON.stringify(inspectSqlite()));`;

/** In a process of its own, since a process can't load a binary again once that is replaced. */
export function inspectAfresh() {
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", INSPECT]));
}

/** Tells whether it got one that works here. */
export function downloadPrebuilt() {
  if (!MAY_BE_PREBUILT) return false;
  const cwd = sqliteFolder();
  const downloader = createRequire(path.join(cwd, "package.json")).resolve("prebuild-install/bin");
  spawnSync(process.execPath, [downloader], { cwd, stdio: ["ignore", 2, 2] });
  return inspectAfresh().available;
}

function compilerEnvironment() {
  // node-gyp compiles for the first Node on the path.
  const PATH = [path.dirname(process.execPath), process.env.PATH].join(path.delimiter);
  if (!abortsOnCleanupHooks()) return { ...process.env, PATH };
  const header = path.join(import.meta.dirname, "without-cleanup-hooks.h");
  return { ...process.env, PATH, CXXFLAGS: `${process.env.CXXFLAGS ?? ""} -include "${header}"` };
}

/** Tells whether the compiler succeeded. */
function compile() {
  console.error(`Compiling SQLite for Node.js ${process.versions.node} (a few minutes)…`);
  // Unlike `npm rebuild`, a script that is run by name needs no leave from npm 12.
  const { status } = spawnSync("npm run build-release --global=false --prefix .", {
    shell: true,
    cwd: sqliteFolder(),
    env: compilerEnvironment(),
    stdio: ["ignore", 2, 2],
  });
  return status === 0;
}

function stop(reason) {
  console.error(
    `error: ${reason}\nCompiling it takes a compiler for C++20, and this Node's own headers. Those are ` +
      "downloaded, unless npm_config_nodedir names the folder that holds include/node.",
  );
  process.exit(1);
}

export function buildSqliteIfBroken() {
  if (inspectAfresh().available || downloadPrebuilt()) return;
  requireTools();
  if (!compile()) stop("SQLite did not compile, for the reason above.");
  const { available, reason } = inspectAfresh();
  if (!available) stop(reason);
}
