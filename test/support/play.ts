import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Runs `botladder play --json` through the built command, and gives a result for each match. */
export async function playJson(...args) {
  const command = ["dist/cli.js", "play", ...args.map(String), "--json"];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
