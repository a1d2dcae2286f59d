import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { expect } from "vitest";

/** A word to put in a command line, by which a test finds its own processes and no others. */
export const newMark = () => `mark${randomUUID().slice(0, 8)}`;

function listProcesses() {
  const listing = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" });
  return [...listing.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)].map(([, pid, parent, line]) => ({
    pid: Number(pid),
    parent: Number(parent),
    line,
  }));
}

export const marked = (mark) => listProcesses().filter(({ line }) => line.includes(mark));

export function workerPids() {
  const isWorker = ({ parent, line }) => parent === process.pid && line.endsWith("worker.js");
  return listProcesses()
    .filter(isWorker)
    .map(({ pid }) => pid);
}

const PATIENCE = { timeout: 60_000, interval: 100 };

export async function untilRunning(pattern, count = 1) {
  const running = () => listProcesses().filter(({ line }) => pattern.test(line)).length;
  await expect.poll(running, PATIENCE).toBeGreaterThanOrEqual(count);
}

export async function untilGone(mark) {
  await expect.poll(() => marked(mark), PATIENCE).toEqual([]);
}
