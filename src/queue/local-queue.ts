import { mkdirSync, realpathSync } from "node:fs";
import { range } from "@/engine";
import type { FetchSource } from "@/runner/builds/cache";
import { eraseFromCache, sourcesIn } from "@/runner/builds/erase";
import type { RunnerSettings } from "@/runner/builds/layout";
import { failure, messageOf } from "@/runner/errors";
import { type BuildResult, hashesOf, type Job, type MatchResult } from "@/runner/jobs";
import { CLOSED, type IsKept, type JobResult, type LoadSource, type Queue } from "./queue";
import { WorkerProcess } from "./worker-process";

export { defaultWorkerCount } from "./cores";

interface LocalQueueOptions {
  workers: number;
  /** Where builds are kept. Several queues may share it, if none of them erases builds. */
  cacheFolder: string;
  /** False runs every compiler and bot unprotected. */
  sandbox: boolean;
  /** Whether the workers share their cores with the site, which then comes first. */
  isBesideSite?: boolean;
  loadSource: LoadSource | FetchSource;
  /** Told of anything that `eraseBuilds` had to leave. */
  onEraseError?(error: unknown): void;
}

export interface LocalQueue extends Queue {
  /** The hashes of the sources that are in the cache, or that a job under way may put there. */
  heldSources(): string[];
}

/** A queue whose workers are child processes, each started when there is first work for it. */
export function createLocalQueue(options: LocalQueueOptions): LocalQueue {
  const { onEraseError = () => {} } = options;
  const waiting: { job: Job; settle(result: JobResult): void }[] = [];
  const running = new Set<{ hashes: string[]; ended: Promise<JobResult> }>();
  const erasures = new Set<Promise<void>>();
  const processes = new Map<number, WorkerProcess>();
  // The last to be freed is the first to be used, so one job at a time needs only one process.
  const free = range(options.workers).reverse();
  let settings: RunnerSettings | undefined;
  let isClosed = false;

  function resolveSettings(): RunnerSettings {
    mkdirSync(options.cacheFolder, { recursive: true, mode: 0o700 });
    return { cacheFolder: realpathSync(options.cacheFolder), sandbox: options.sandbox };
  }

  async function runOn(index: number, job: Job): Promise<JobResult> {
    try {
      settings ??= resolveSettings();
      let worker = processes.get(index);
      if (!worker || worker.isLost) {
        worker = new WorkerProcess(index, options.loadSource, options.isBesideSite ?? false);
        processes.set(index, worker);
      }
      return await worker.run(job, settings);
    } catch (error) {
      return failure(`A worker could not be started: ${messageOf(error)}`);
    }
  }

  async function work(index: number): Promise<void> {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const current = { hashes: hashesOf(next.job), ended: runOn(index, next.job) };
      running.add(current);
      const result = await current.ended;
      running.delete(current);
      next.settle(result);
    }
    free.push(index);
  }

  function submit(job: Job): Promise<JobResult> {
    if (isClosed) return Promise.resolve(failure(CLOSED));
    return new Promise((settle) => {
      waiting.push({ job, settle });
      const index = free.pop();
      if (index !== undefined) void work(index);
    });
  }

  const sourcesInUse = (): string[] => [...running].flatMap(({ hashes }) => hashes);

  /** A bot whose files vanished in mid-match would be blamed for it, so its build has to wait. */
  async function eraseWhenUnused(isKept: IsKept): Promise<void> {
    const awaited = [...running].filter(({ hashes }) => !hashes.every((hash) => isKept(hash)));
    const isSpared = (hash: string): boolean => {
      if (isKept(hash)) return true;
      // A job may have begun while the cache was being read.
      const users = [...running].filter(({ hashes }) => hashes.includes(hash));
      awaited.push(...users);
      return users.length > 0;
    };
    await eraseFromCache(options.cacheFolder, isSpared, onEraseError);
    if (awaited.length === 0) return;
    await Promise.race(awaited.map(({ ended }) => ended));
    await eraseWhenUnused(isKept);
  }

  async function eraseBuilds(isKept: IsKept): Promise<void> {
    const erasure = eraseWhenUnused(isKept).catch(onEraseError);
    erasures.add(erasure);
    await erasure;
    erasures.delete(erasure);
  }

  function drain(): void {
    isClosed = true;
    for (const { settle } of waiting.splice(0)) settle(failure(CLOSED));
  }

  return {
    workers: options.workers,
    build: (job) => submit(job) as Promise<BuildResult>,
    play: (job) => submit(job) as Promise<MatchResult>,
    heldSources: () => [...new Set([...sourcesIn(options.cacheFolder), ...sourcesInUse()])],
    eraseBuilds,
    drain,
    async close(): Promise<void> {
      drain();
      await Promise.all([...processes.values()].map((worker) => worker.stop(CLOSED)));
      await Promise.all(erasures);
    },
  };
}
