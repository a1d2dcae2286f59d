// Work that would hold up every page if it ran on the event loop. Node's own threads won't do: there
// are four, and pages need them too, to be compressed and to have their cookies opened.
import os from "node:os";
import path from "node:path";
import Tinypool from "tinypool";
import { PACKAGE_ROOT } from "@/runner/package-root";
import type * as offloaded from "./offloaded";

type Tasks = typeof offloaded;

const SCRIPT = path.join(PACKAGE_ROOT, "dist", "offloaded.js");
const IDLE_MS = 60_000;

/** Each kind of task has a line of its own, which is served in order of arrival. */
const THREADS: Record<keyof Tasks, number> = {
  // A password's hash fills 32 MB.
  deriveKey: Math.min(8, os.availableParallelism()),
  // Two, so that a small bot need not wait for a large one.
  readFile: 2,
  checkpoint: 1,
};

const pools = new Map<keyof Tasks, Tinypool>();

export function offload<Name extends keyof Tasks>(
  name: Name,
  task: Parameters<Tasks[Name]>[0],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const threads = { minThreads: 0, maxThreads: THREADS[name], idleTimeout: IDLE_MS };
  const pool = pools.get(name) ?? new Tinypool({ filename: SCRIPT, name, ...threads });
  pools.set(name, pool);
  return pool.run(task);
}
