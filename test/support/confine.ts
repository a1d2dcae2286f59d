import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { markOf } from "./processes-of-run.mjs";

/** For each process. Like the tests' own timeouts they only end a runaway, so they are ample. */
export const TEST_LIMITS = { cpuSeconds: 15 * 60, ageSeconds: 45 * 60, residentMb: 2048 };
export const SOAK_LIMITS = { cpuSeconds: 60 * 60, ageSeconds: 120 * 60, residentMb: 4096 };

/** Runtimes reserve far more than they use, and a test of the sandbox reserves 4 GB outside it. */
const RESERVE_BYTES = 8 * 2 ** 30;

const WARDEN = fileURLToPath(new URL("./warden.mjs", import.meta.url));

/** Sets resource limits on this process, which all that it starts from now on inherit. */
export function limitSelf(...flags) {
  if (process.platform === "linux") execFileSync("prlimit", ["--pid", `${process.pid}`, ...flags]);
}

/**
 * Holds all that this process starts from now on to the limits, and ends it when this process ends,
 * however that happens. It needs Linux, and does nothing elsewhere.
 */
export async function confine(limits) {
  if (process.platform !== "linux") return;
  const mark = randomInt(2 ** 40, 2 ** 47);
  // Soft limits, so that a run inside another can set its own.
  const soft = { locks: mark, cpu: limits.cpuSeconds, data: RESERVE_BYTES, core: 0 };
  limitSelf(...Object.entries(soft).map(([name, value]) => `--${name}=${value}:`));
  const orders = JSON.stringify({ ...limits, mark, runner: process.pid });
  // In a session of its own, the warden outlives a signal to our whole group.
  const warden = spawn(process.execPath, [WARDEN, orders], {
    detached: true,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const isWatching = await Promise.race([
    once(warden.stdout, "data").then(() => true),
    once(warden, "exit").then(() => false),
  ]);
  if (!isWatching) throw new Error("The warden of the test run did not start.");
  for (const handle of [warden, warden.stdin, warden.stdout]) handle.unref();
}

/** A run that a test has started belongs to that test's run. */
export const isConfined = () => markOf(process.pid) !== undefined;
