import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";

const CLI = path.join(import.meta.dirname, "../../dist/cli.js");

async function botladder(...args) {
  return (await promisify(execFile)(process.execPath, [CLI, ...args])).stdout;
}

/** Where the machine has no sandbox, flow tests run without one. In CI they never do. */
async function sandboxFlags() {
  if (process.env.CI) return [];
  const { sandbox } = JSON.parse(await botladder("doctor", "--json"));
  return sandbox.available ? [] : ["--no-sandbox"];
}

/** Starts the built server on a free port and, unless given one, a new data folder. */
export async function startServer({ flags = [], dataFolder = "", env = process.env } = {}) {
  const data = dataFolder || fs.mkdtempSync(path.join(os.tmpdir(), "botladder-data-"));
  const args = ["serve", "--port", "0", "--data", data, ...(await sandboxFlags()), ...flags];
  const child = spawn(process.execPath, [CLI, ...args], { env, stdio: ["ignore", "pipe", "pipe"] });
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

  return {
    url,
    organiserLink,
    banner,
    dataFolder: data,
    log: () => log,
    /** Gives `{ name, token, signInLink }`. */
    addPlayer: async (name, ...more) =>
      JSON.parse(await botladder("admin", "add-player", name, "--data", data, "--json", ...more)),
    /** Gives the exit status. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      const [status] = await exited;
      if (!dataFolder) fs.rmSync(data, { recursive: true, force: true, maxRetries: 5 });
      return status;
    },
  };
}
