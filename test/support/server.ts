import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";

const CLI = path.join(import.meta.dirname, "../../dist/cli.js");

async function botladder(args, wrapper = []) {
  const [program, ...rest] = [...wrapper, process.execPath, CLI, ...args];
  return (await promisify(execFile)(program, rest)).stdout;
}

/** Where the machine has no sandbox, flow tests run without one. In CI they never do. */
async function sandboxFlags() {
  if (process.env.CI) return [];
  const { sandbox } = JSON.parse(await botladder(["doctor", "--json"]));
  return sandbox.available ? [] : ["--no-sandbox"];
}

/**
 * Starts the built server on a free port and, unless given one, a new data folder. The wrapper is
 * the words to put before its command.
 */
export async function startServer({
  flags = [],
  dataFolder = "",
  env = process.env,
  wrapper = [],
} = {}) {
  const data = dataFolder || fs.mkdtempSync(path.join(os.tmpdir(), "botladder-data-"));
  const args = ["serve", "--port", "0", "--data", data, ...(await sandboxFlags()), ...flags];
  const [program, ...rest] = [...wrapper, process.execPath, CLI, ...args];
  const child = spawn(program, rest, { env, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const failed = exited.then(() => Promise.reject(new Error(`The server exited: ${log}`)));
  const announced = new Promise((resolve) => {
    child.stdout.on("data", (chunk) => String(chunk).includes("is ready at") && resolve(chunk));
  });
  const banner = String(await Promise.race([announced, failed]));
  const [url, organiserLink] = banner.match(/http:\/\/127\S+/g);
  const admin = async (...words) =>
    JSON.parse(await botladder(["admin", ...words, "--data", data, "--json"], wrapper));

  return {
    url,
    pid: child.pid,
    organiserLink,
    banner,
    dataFolder: data,
    log: () => log,
    /** Gives `{ name, token, signInLink }`. */
    addPlayer: (name, ...more) => admin("add-player", name, ...more),
    /** Runs an `admin` command on the data folder, and gives its JSON. It rejects if that fails. */
    admin,
    /** Gives the exit status. Unless a signal is named, there are two, so that nothing is drained. */
    async stop(signal = "") {
      for (const name of signal ? [signal] : ["SIGTERM", "SIGINT"]) child.kill(name);
      const [status] = await exited;
      if (!dataFolder) fs.rmSync(data, { recursive: true, force: true, maxRetries: 5 });
      return status;
    },
  };
}
