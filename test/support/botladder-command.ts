import { spawn } from "node:child_process";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";

const COMMAND = [process.execPath, path.join(PACKAGE_ROOT, "dist", "cli.js")];
/** Node can't make a terminal, and Python can. */
const ON_TERMINAL = ["python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])"];

/** Starts the built command in a folder, which also gets its cache of builds. */
export function startCommand(args, { folder, env = {}, onTerminal = false }) {
  const [program, ...rest] = [...(onTerminal ? ON_TERMINAL : []), ...COMMAND, ...args];
  const child = spawn(program, rest, {
    cwd: folder,
    env: { ...process.env, XDG_CACHE_HOME: path.join(folder, ".cache"), ...env },
  });
  onTestFinished(() => child.kill());
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((resolve) => {
    child.once("close", (status) => resolve({ status, ...output }));
  });
  return { child, ended, output };
}

/** Waits until a running command has printed something on "stdout" or "stderr", and gives the match. */
export async function printed({ output }, stream, pattern) {
  await expect.poll(() => output[stream], { timeout: 120_000 }).toMatch(pattern);
  return pattern.exec(output[stream]);
}
