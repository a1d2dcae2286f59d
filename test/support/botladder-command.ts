import { spawn } from "node:child_process";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { folderWith } from "./folder-with";

export const BUILT_COMMAND = [process.execPath, path.join(PACKAGE_ROOT, "dist", "cli.js")];
/** Node can't make a terminal, and Python can. */
const ON_TERMINAL = [
  "python3",
  "-c",
  "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))",
];

/** The commands of a run share their builds. */
const CACHE = path.join(process.env.TEST_RUN_FOLDER, "cache");

/** Keeps a command from the cache, login, data and locale of whoever runs the tests. */
function environmentIn(folder) {
  return {
    ...process.env,
    XDG_CACHE_HOME: CACHE,
    XDG_CONFIG_HOME: path.join(folder, ".config"),
    XDG_DATA_HOME: path.join(folder, ".data"),
    LC_MESSAGES: "C",
    LC_ALL: undefined,
    BOTLADDER_LANGUAGES: undefined,
    BOTLADDER_LANGUAGE_FILES: undefined,
    BOTLADDER_SERVER: undefined,
    BOTLADDER_TOKEN: undefined,
  };
}

/** Starts the command in a folder, by default a new one. It is ended with the test. */
export function startCommand(
  args,
  { folder = folderWith(), env = {}, onTerminal = false, command = BUILT_COMMAND } = {},
) {
  const [program, ...rest] = [...(onTerminal ? ON_TERMINAL : []), ...command, ...args.map(String)];
  const child = spawn(program, rest, { cwd: folder, env: { ...environmentIn(folder), ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((resolve) => {
    child.once("close", (status) => resolve({ status, ...output }));
  });
  onTestFinished(() => child.kill());
  return { child, ended, output };
}

/** Waits until a running command has printed something on "stdout" or "stderr", and gives the match. */
export async function printed({ output }, stream, pattern) {
  await expect.poll(() => output[stream], { timeout: 120_000 }).toMatch(pattern);
  return pattern.exec(output[stream]);
}

/** Runs the command to its end, with any `input` on its stdin. Gives `{ status, stdout, stderr }`. */
export function run(args, { input = undefined, ...options } = {}) {
  const { child, ended } = startCommand(args, options);
  if (input !== undefined) child.stdin.end(input);
  return ended;
}

/** Plays with no time limits, so that a busy machine can't change a result. */
export function play(args, options) {
  return run(["play", ...args, "--no-timeout"], options);
}

/** Plays against the real clock, and gives a result for each match. */
export async function playJson(args, options) {
  const result = await run(["play", ...args, "--json"], options);
  expect(result.status, result.stderr).toBe(0);
  return jsonLines(result);
}

export function jsonLines({ stdout }) {
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}
