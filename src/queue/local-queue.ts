import { mkdirSync, realpathSync } from "node:fs";
import type { FetchSource } from "@/runner/builds/cache";
import { eraseFromCache, sourcesIn } from "@/runner/builds/erase";
import type { RunnerSettings } from "@/runner/builds/layout";
import { failure, messageOf } from "@/runner/errors";
import { type BuildResult, hashesOf, type MatchResult } from "@/runner/jobs";
import type { IsKept, JobResult, LoadSource, Queue } from "./queue";
import { type Begin, WorkerPool } from "./worker-pool";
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

interface RunningJob {
  hashes: string[];
  ended: Promise<JobResult>;
}

export interface LocalQueue extends Queue {
  /** The hashes of the sources that are in the cache, or that a job under way may put there. */
  heldSources(): string[];
}

/** A queue whose workers are child processes, each started when there is first work for it. */
export function createLocalQueue(options: LocalQueueOptions): LocalQueue {
  const { onEraseError = () => {} } = options;
  const running = new Set<RunningJob>();
  const erasures = new Set<Promise<void>>();
  let settings: RunnerSettings | undefined;

  function resolveSettings(): RunnerSettings {
    mkdirSync(options.cacheFolder, { recursive: true, mode: 0o700 });
    return { cacheFolder: realpathSync(options.cacheFolder), sandbox: options.sandbox };
  }

  const begin: Begin = (job, core, waiting) => {
    try {
      settings ??= resolveSettings();
      const worker =
        waiting && !waiting.isLost
          ? waiting
          : new WorkerProcess(core, options.loadSource, options.isBesideSite ?? false);
      const ended = worker.run(job, settings).finally(() => running.delete(current));
      const current: RunningJob = { hashes: hashesOf(job), ended };
      running.add(current);
      return { worker, ended };
    } catch (error) {
      return {
        ended: Promise.resolve(failure(`A worker could not be started: ${messageOf(error)}`)),
      };
    }
  };
  const pool = new WorkerPool(options.workers, begin);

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

  return {
    workers: options.workers,
    build: (job) => pool.submit(job) as Promise<BuildResult>,
    play: (job) => pool.submit(job) as Promise<MatchResult>,
    heldSources: () => [...new Set([...sourcesIn(options.cacheFolder), ...sourcesInUse()])],
    eraseBuilds,
    drain: () => pool.drain(),
    async close(): Promise<void> {
      await pool.close();
      await Promise.all(erasures);
    },
  };
}
