import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { findPrograms } from "@/runner/find-program";
import { probeSandbox } from "@/runner/host";
import { printed, startCommand } from "./botladder-command";
import { folderWith } from "./folder-with";

/** REDIS_SERVER names another program to test against, such as valkey-server. */
const PROGRAM =
  process.env.REDIS_SERVER ??
  [...findPrograms("redis-server"), ...findPrograms("valkey-server")][0];
const sandbox = await probeSandbox();

/** Environment variables under which no Go works, and so none is found. */
export const WITHOUT_GO = { GOROOT: "/nowhere" };

export async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function launch(flags) {
  const child = spawn(PROGRAM ?? "redis-server", flags, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  let log = "";
  await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(`Redis exited: ${log}`)), reject);
    child.stdout.on("data", (chunk) => {
      log += chunk;
      if (/ready to accept connections/i.test(log)) resolve();
    });
  });
  return async (signal = "SIGKILL") => {
    child.kill(signal);
    if (signal !== "SIGKILL") return;
    await exited;
  };
}

/**
 * A Redis of the test's own, on loopback, which saves only when told to. Outside CI the test is
 * skipped where there is none, or no sandbox for its jobs.
 */
export async function startRedis({ skip }, { password = "" } = {}) {
  if (!process.env.CI && !PROGRAM) skip("Install redis-server or valkey-server.");
  if (!process.env.CI && !sandbox.available) skip(`${sandbox.reason} ${sandbox.advice}`);
  const address = { host: "127.0.0.1", port: await freePort(), db: 0, password };
  const settings = { bind: address.host, port: address.port, save: "", requirepass: password };
  const flags = Object.entries({ ...settings, dir: folderWith() }).flatMap(([name, value]) => [
    `--${name}`,
    `${value}`,
  ]);
  let kill = await launch(flags);
  const client = new Redis({ ...address, maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(async () => {
    client.disconnect();
    await kill();
  });
  return {
    address,
    url: `redis://${password && `:${encodeURIComponent(password)}@`}127.0.0.1:${address.port}`,
    client,
    kill: () => kill(),
    /** It keeps its connections and answers nothing, as if the network were cut. */
    freeze: () => kill("SIGSTOP"),
    thaw: () => kill("SIGCONT"),
    async revive() {
      kill = await launch(flags);
    },
  };
}

/** Starts `botladder worker`, which is killed when the test ends. */
export async function startWorker({ url }, { workers = 1, folder = folderWith(), env = {} } = {}) {
  const args = ["worker", "--redis", url, "--workers", workers, "--cache", folder];
  const worker = startCommand(args, { env });
  onTestFinished(async () => {
    worker.child.kill("SIGKILL");
    await worker.ended;
  });
  await printed(worker, "stdout", /is ready/);
  return worker;
}
