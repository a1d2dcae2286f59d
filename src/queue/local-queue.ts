import { mkdirSync, realpathSync } from "node:fs";
import { range } from "@/engine";
import type { FetchSource } from "@/runner/builds/cache";
import type { RunnerSettings } from "@/runner/builds/layout";
import { failure, messageOf } from "@/runner/errors";
import type { BuildResult, Job, MatchResult } from "@/runner/jobs";
import { CLOSED, type JobResult, type LoadSource, type Queue } from "./queue";
import { WorkerProcess } from "./worker-process";

export { defaultWorkerCount } from "./cores";

interface LocalQueueOptions {
  workers: number;
  /** Where builds are kept. Several queues may share it. */
  cacheFolder: string;
  /** False runs every compiler and bot unprotected. */
  sandbox: boolean;
  /** Whether the workers share their cores with the site, which then comes first. */
  isBesideSite?: boolean;
  loadSource: LoadSource | FetchSource;
}

/** A queue whose workers are child processes, each started when there is first work for it. */
export function createLocalQueue(options: LocalQueueOptions): Queue {
  const waiting: { job: Job; settle(result: JobResult): void }[] = [];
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
      next.settle(await runOn(index, next.job));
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

  function drain(): void {
    isClosed = true;
    for (const { settle } of waiting.splice(0)) settle(failure(CLOSED));
  }

  return {
    workers: options.workers,
    build: (job) => submit(job) as Promise<BuildResult>,
    play: (job) => submit(job) as Promise<MatchResult>,
    drain,
    async close(): Promise<void> {
      drain();
      await Promise.all([...processes.values()].map((worker) => worker.stop(CLOSED)));
    },
  };
}
