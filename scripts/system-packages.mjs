import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline/promises";

/** The commands by which each package manager installs a package, given its name last. */
const PACKAGE_MANAGERS = {
  "apt-get": ["apt-get update", "apt-get install -y"],
  dnf: ["dnf install -y"],
  pacman: ["pacman -S --noconfirm"],
  zypper: ["zypper install -y"],
  apk: ["apk add"],
  brew: ["brew install"],
};

/** Packages go by Debian's names, and these managers have others. */
const OTHER_NAMES = {
  dnf: { "g++": "gcc-c++" },
  pacman: { "g++": "gcc", python3: "python" },
  zypper: { "g++": "gcc-c++" },
};

const IS_ROOT = process.getuid?.() === 0;

export function findProgram(name) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.map((folder) => path.resolve(folder, name)).find((file) => fs.existsSync(file));
}

function installCommand(names, isRoot) {
  const manager = Object.keys(PACKAGE_MANAGERS).find(findProgram);
  if (!manager) return undefined;
  const prefix = isRoot || manager === "brew" ? "" : "sudo ";
  const steps = PACKAGE_MANAGERS[manager].map((step) => prefix + step).join(" && ");
  return [steps, ...names.map((name) => OTHER_NAMES[manager]?.[name] ?? name)].join(" ");
}

function whatIsMissing(names, purpose) {
  const list = new Intl.ListFormat("en-GB").format(names);
  return `${list} ${names.length > 1 ? "are" : "is"} missing. ${purpose}`;
}

function howToInstall(names, isRoot) {
  const them = names.length > 1 ? "them" : "it";
  const command = installCommand(names, isRoot);
  if (!command) return `Install ${them} with your system's package manager.`;
  return `To install ${them}, run:\n  ${command}`;
}

export function installAdvice(names, purpose) {
  return `${whatIsMissing(names, purpose)}\n${howToInstall(names, IS_ROOT)}`;
}

async function agrees(question) {
  const terminal = readline.createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(question);
  terminal.close();
  return /^y/i.test(answer.trim());
}

/**
 * Installs missing packages: at once as root, after asking on a terminal, and otherwise not at
 * all, but for printing the command. Tells whether they were installed.
 */
export async function offerPackages(names, purpose, { isRoot = IS_ROOT } = {}) {
  console.error(whatIsMissing(names, purpose));
  const command = installCommand(names, isRoot);
  if (
    command &&
    (isRoot || (process.stdin.isTTY && (await agrees(`Run \`${command}\`? [y/N] `))))
  ) {
    console.error(`Installing ${names.join(", ")}…`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    if (spawnSync(command, { shell: true, stdio: ["inherit", 2, 2], env }).status === 0)
      return true;
  }
  console.error(howToInstall(names, isRoot));
  return false;
}
