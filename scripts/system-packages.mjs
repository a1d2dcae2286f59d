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

export function findProgram(name) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.map((folder) => path.resolve(folder, name)).find((file) => fs.existsSync(file));
}

function installCommand(name, isRoot) {
  const manager = Object.keys(PACKAGE_MANAGERS).find(findProgram);
  if (!manager) return undefined;
  const prefix = isRoot || manager === "brew" ? "" : "sudo ";
  return `${PACKAGE_MANAGERS[manager].map((step) => prefix + step).join(" && ")} ${name}`;
}

async function agrees(question) {
  const terminal = readline.createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(question);
  terminal.close();
  return /^y/i.test(answer.trim());
}

/**
 * Installs a missing package: at once as root, after asking on a terminal, and otherwise not at
 * all, but for printing the command. Tells whether it was installed.
 */
export async function offerPackage(name, purpose, { isRoot = process.getuid?.() === 0 } = {}) {
  console.error(`${name} is missing. ${purpose}`);
  const command = installCommand(name, isRoot);
  if (!command) {
    console.error(`Install ${name} with your system's package manager.`);
    return false;
  }
  if (isRoot || (process.stdin.isTTY && (await agrees(`Run \`${command}\`? [y/N] `)))) {
    console.error(`Installing ${name}…`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    if (spawnSync(command, { shell: true, stdio: ["inherit", 2, 2], env }).status === 0)
      return true;
  }
  console.error(`To install it, run:\n  ${command}`);
  return false;
}
