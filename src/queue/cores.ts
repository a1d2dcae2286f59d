import { type ChildProcess, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import os from "node:os";
import { range } from "@/engine";
import { readText } from "@/runner/clock/proc";

/** Two bots at the usual memory limit, and their worker. */
const WORKER_BYTES = 1.75 * 2 ** 30;

/** The cores that a container's quota pays for, under cgroup v2. */
function quotaCores(): number {
  const [quota, period] = (readText("/sys/fs/cgroup/cpu.max") ?? "").split(" ");
  return Math.ceil(Number(quota) / Number(period)) || Number.POSITIVE_INFINITY;
}

/** One worker a core, as far as the memory goes. */
export function defaultWorkerCount(): number {
  const memory = Math.min(os.totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const fitting = Math.floor(memory / WORKER_BYTES);
  return Math.max(1, Math.min(os.availableParallelism(), quotaCores(), fitting));
}

function allowedCores(): number[] {
  const list = /^Cpus_allowed_list:\s*(\S+)/m.exec(readText("/proc/self/status") ?? "")?.[1];
  return (list?.split(",") ?? []).flatMap((span) => {
    const [first = 0, last = first] = span.split("-").map(Number);
    return range(last - first + 1).map((offset) => first + offset);
  });
}

/** Some containers lack these tools or refuse their calls, and a worker can do without. */
function ifItWorks(wrapper: string, ...args: string[]): string[] {
  const { status } = spawnSync(wrapper, [...args, "true"], { stdio: "ignore" });
  return status === 0 ? [wrapper, ...args] : [];
}

/**
 * The words to put before a worker's command, so that it and its bots keep to one core. As batch
 * work they don't interrupt each other on waking, which saves switches on every turn.
 */
export function pinningFor(workerIndex: number): string[] {
  const cores = allowedCores();
  // Commands that run side by side should not all begin with the same core.
  const core = cores[(process.pid + workerIndex) % cores.length];
  if (core === undefined) return [];
  return [...ifItWorks("taskset", "-c", `${core}`), ...ifItWorks("chrt", "--batch", "0")];
}

const NICENESS = 10;

/** The kernel lets an ordinary user change one group in a tenth of a second. */
const GROUP_RETRY_MS = 110;

/**
 * Lets a page be served before a worker's next step. The clock charges no bot for that wait, and
 * the server takes no more time than it would have, only sooner.
 */
export function giveWay(worker: ChildProcess): void {
  const { pid, exitCode, signalCode } = worker;
  if (pid === undefined || exitCode !== null || signalCode !== null) return;
  try {
    os.setPriority(pid, NICENESS);
    // Linux may share the cores out by session first, and a worker has one of its own.
    writeFileSync(`/proc/${pid}/autogroup`, `${NICENESS}`);
  } catch (error) {
    // Any other refusal means that this system has no such thing, and a worker can do without.
    const isTooSoon = error instanceof Error && "code" in error && error.code === "EAGAIN";
    if (isTooSoon) setTimeout(() => giveWay(worker), GROUP_RETRY_MS).unref();
  }
}
