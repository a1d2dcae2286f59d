import { type ChildProcess, spawnSync } from "node:child_process";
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

/** Lets a page be served before the next step of a worker or its bots, which the clock charges to no bot. */
export function lowerPriority({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) os.setPriority(pid, NICENESS);
  } catch {
    // The system refuses, and a worker can do without.
  }
}
