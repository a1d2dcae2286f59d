import { execFileSync, spawn } from "node:child_process";
import os from "node:os";
import { range } from "@/engine";
import { pinningFor } from "@/queue/cores";

/** Ends by itself if this process does. */
const BUSY_LOOP = `while kill -0 ${process.pid}; do :; done`;

/** Keeps twice as many processes busy as there are cores, until what it returns is called. */
export function loadMachine() {
  const hogs = range(2 * os.availableParallelism()).map((index) => {
    const [program, ...args] = [...pinningFor(index), "sh", "-c", BUSY_LOOP];
    return spawn(program, args, { stdio: "ignore" });
  });
  // This process stands for a worker, so it is scheduled like one.
  const core = pinningFor(0)[2];
  execFileSync("taskset", ["--all-tasks", "--pid", "--cpu-list", core, `${process.pid}`]);
  execFileSync("chrt", ["--all-tasks", "--batch", "--pid", "0", `${process.pid}`]);
  return () => {
    for (const hog of hogs) hog.kill();
  };
}
