// Makes a checkout ready to start, test or pack: installs what is missing, and builds what is stale.
// Usage, from an npm script: node scripts/setup.mjs start|test|prepare
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { findChromium } from "./chromium.mjs";
import { buildSqliteIfBroken } from "./sqlite/build.mjs";
import { MAY_BE_PREBUILT, offerTools, requireTools } from "./sqlite/tools.mjs";
import { findProgram, offerPackages } from "./system-packages.mjs";

const BUILD_INPUTS = [
  "src",
  "scripts",
  "public",
  "next.config.js",
  "package.json",
  "package-lock.json",
];
const BUILD_STAMP = ".next/.stamp";

function read(file) {
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
}

function runNode(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(1);
}

function lockedPackages(file) {
  return JSON.parse(read(file) || "{}").packages ?? {};
}

async function installDependencies(mayOffer) {
  const installed = lockedPackages("node_modules/.package-lock.json");
  const isMissing = ([folder, { optional, version }]) =>
    folder !== "" && !optional && installed[folder]?.version !== version;
  if (!Object.entries(lockedPackages("package-lock.json")).some(isMissing)) return;
  if (!MAY_BE_PREBUILT) await (mayOffer ? offerTools() : requireTools());
  console.error("Installing dependencies…");
  // The inner npm inherits the outer one's settings, such as a production NODE_ENV.
  const overrides = ["--include=dev", "--global=false", "--dry-run=false"];
  // Only SQLite needs its script, and gets a step of its own.
  const flags = [...overrides, "--ignore-scripts", "--prefix", process.cwd()];
  runNode(process.env.npm_execpath, "ci", ...flags);
}

function filesIn(place) {
  if (!fs.existsSync(place)) return [];
  if (!fs.statSync(place).isDirectory()) return [place];
  const names = fs.readdirSync(place).sort();
  return names.flatMap((name) => filesIn(path.join(place, name)));
}

function buildIfStale() {
  const hash = createHash("sha256");
  for (const file of BUILD_INPUTS.flatMap(filesIn)) {
    if (!/\.(test|verify)\.ts$/.test(file)) hash.update(file).update(fs.readFileSync(file));
  }
  const stamp = hash.digest("hex");
  if (read(BUILD_STAMP) === stamp && fs.existsSync("dist/cli.js")) return;
  runNode("scripts/build.mjs");
  fs.writeFileSync(BUILD_STAMP, stamp);
}

async function installSystemPackages(isForTests) {
  // Without a sandbox the site still runs, for organisers' bots, so this is never a reason to stop.
  if (process.platform === "linux" && !findProgram("bwrap")) {
    await offerPackages(["bubblewrap"], "It is the sandbox that players' bots run in.");
  }
  if (isForTests && !findChromium()) {
    if (!(await offerPackages(["chromium"], "The browser tests need it."))) process.exit(1);
  }
}

/** npm also runs `prepare` after it installs a checkout's own dependencies, which needs no build. */
function isInstallingDependencies() {
  const { npm_command, npm_config_global, INIT_CWD } = process.env;
  const isInstall = ["ci", "install"].includes(npm_command) && npm_config_global !== "true";
  return isInstall && !path.relative(".", INIT_CWD ?? ".").startsWith("..");
}

const purpose = process.argv[2];
// An installed package has no source, and comes built.
if (fs.existsSync("src") && !(purpose === "prepare" && isInstallingDependencies())) {
  const mayOffer = purpose !== "prepare";
  if (mayOffer) await installSystemPackages(purpose === "test");
  await installDependencies(mayOffer);
  buildSqliteIfBroken();
  buildIfStale();
}
