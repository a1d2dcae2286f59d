// Other versions of Node.js and npm, for tests of installing.
import { execFile, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

const execute = promisify(execFile);

export class Unobtainable extends Error {}

/** The environment of a new shell, in which SQLite is always compiled, and `-O0` saves minutes. */
export function newShell() {
  const isFromNpm = (name) =>
    /^(npm_(?!config_(registry|cache|nodedir))|NODE_ENV|INIT_CWD)/.test(name);
  // These are undefined rather than absent, so that they also override an inherited environment.
  const own = Object.entries(process.env).map(([name, value]) => [
    name,
    isFromNpm(name) ? undefined : value,
  ]);
  const build = { npm_config_build_from_source: "true", CFLAGS: "-O0", CXXFLAGS: "-O0" };
  return { ...Object.fromEntries(own), ...build };
}

export function npm(args, options) {
  return execute("npm", args, { ...options, maxBuffer: 2 ** 26 });
}

async function fromNpm(name, version, folder) {
  fs.mkdirSync(folder, { recursive: true });
  const flags = ["--prefix", folder, "--ignore-scripts", "--no-audit"];
  await npm(["install", ...flags, `${name}@${version}`], { env: newShell() });
  return path.join(folder, "node_modules", name);
}

async function fromCondaForge(version, folder) {
  const flags = ["--yes", "--prefix", folder, "--override-channels", "--channel", "conda-forge"];
  await execute("micromamba", ["create", ...flags, `nodejs==${version}`]);
  return folder;
}

/** A Node's home holds `bin/node` and `include/node`. */
function homeAtHand(version) {
  const named = process.env.BOTLADDER_TEST_NODES?.split(path.delimiter) ?? [];
  const isWanted = (home) =>
    `${spawnSync(path.join(home, "bin", "node"), ["--version"]).stdout}` === `v${version}\n`;
  return [...named, path.resolve(process.execPath, "../..")].find(isWanted);
}

function unobtainable(what) {
  return (error) => {
    throw new Unobtainable(`Could not get ${what}. ${error.message}`);
  };
}

async function nodeHome(version, place) {
  // The package on npm is not from Node's makers, so it comes last.
  const repackaged = `node-${process.platform}-${process.arch}`;
  return (
    homeAtHand(version) ??
    fromCondaForge(version, path.join(place, "conda-node"))
      .catch(() => fromNpm(repackaged, version, path.join(place, "npm-node")))
      .catch(unobtainable(`Node.js ${version}, which BOTLADDER_TEST_NODES may name`))
  );
}

async function npmCommands(version, place) {
  const home = await fromNpm("npm", version, path.join(place, "npm")).catch(
    unobtainable(`npm ${version}`),
  );
  return path.join(home, "..", ".bin");
}

/** A new shell whose `node`, and whose `npm` if one is named, have these exact versions. */
export async function shellWith(versions, place) {
  const home = await nodeHome(versions.node, place);
  const first = versions.npm ? [await npmCommands(versions.npm, place)] : [];
  const PATH = [...first, path.join(home, "bin"), process.env.PATH].join(path.delimiter);
  return { ...newShell(), PATH, npm_config_nodedir: home };
}
