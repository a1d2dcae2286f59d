// A jar that looks like a CodinGame referee's from outside. Referee.java has the rules of its game.
import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { zipOf } from "../zips";

const HERE = import.meta.dirname;

/** Answers "ADD n" on every turn, as Python. */
export const addingBot = (amount) => `while True:\n    input()\n    print("ADD ${amount}")\n`;

async function compile() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "botladder-jar-"));
  try {
    const sources = ["RefereeMain.java", "Referee.java"].map((name) => path.join(HERE, name));
    await promisify(execFile)("javac", ["-J-XX:TieredStopAtLevel=1", "-d", folder, ...sources]);
    const names = fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => /\.class$/.test(name));
    return Object.fromEntries(
      names.map((name) => [name, fs.readFileSync(path.join(folder, name))]),
    );
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

let classes = null;

/** The jar's bytes. `files` are added by path, and one that is undefined is left out. */
export async function smallJar(files = {}) {
  classes ??= compile();
  const all = {
    ...(await classes),
    "view/core/Drawer.js": fs.readFileSync(path.join(HERE, "Drawer.js")),
    "view/config.js": "export const title = 'Adding';",
    "view/lib/pixi6.js": "window.PIXI = {};",
    ...files,
  };
  const kept = Object.entries(all).filter(([, content]) => content !== undefined);
  return zipOf(Object.fromEntries(kept), { mtime: new Date(2020, 0) });
}

/**
 * A jar whose viewer tries to get out of its frame: to the origin that serves it, and to `other`.
 * It writes what came of each attempt into its page. Every address that it tries holds "escaped".
 */
export function pryingJar(other) {
  const script = fs.readFileSync(path.join(HERE, "prying.js"), "utf8");
  const page = '<script type="module" src="config.js"></script>';
  return smallJar({
    "view/config.js": script.replace("OTHER_ORIGIN", other),
    "view/page.html": page,
    "view/page.svg": `<svg xmlns="http://www.w3.org/2000/svg">${page.replace("src", "href")}</svg>`,
  });
}
