import fs from "node:fs";
import path from "node:path";
import { defaultWorkerCount } from "@/queue/local-queue";
import { Link } from "@/queue/redis/link";
import { startRemoteWorker } from "@/queue/redis/remote-worker";
import { inspectHost } from "@/runner/host";
import { inheritedLimitWarning } from "@/runner/sandbox/limits";
import { cacheFolder } from "../local/cache-folder";
import { createLog, eraseErrorLogger, exitOnSignal } from "../serve/daemon";
import { abilitiesOf, requireSandbox } from "./abilities";
import type { WorkerOptions } from "./flags";
import { parseRedisUrl } from "./redis-url";

export async function runWorker(options: WorkerOptions): Promise<void> {
  const link = await Link.open(parseRedisUrl(options.redis), createLog());
  try {
    const host = await inspectHost();
    requireSandbox(host);
    const limitWarning = inheritedLimitWarning();
    if (limitWarning) link.log.warn(limitWarning);
    const workers = options.workers ?? defaultWorkerCount();
    const cores = {
      workers,
      cacheFolder: prepareCache(options.cache ?? cacheFolder()),
      onEraseError: eraseErrorLogger(link.log),
    };
    const worker = startRemoteWorker(link, abilitiesOf(host), cores);
    exitOnSignal(worker, link.log);
    console.log(`botladder is ready for jobs from ${link.name}, ${workers} at a time`);
    const refusal = await worker.refused;
    await worker.close();
    throw refusal;
  } finally {
    link.close();
  }
}

/** Throws if builds can't be kept there, since the worker would fail every job that it took. */
function prepareCache(folder: string): string {
  // The sandbox hides the folder above the builds, which must therefore be one of ours.
  const builds = path.resolve(folder, "builds");
  fs.mkdirSync(builds, { recursive: true, mode: 0o700 });
  fs.accessSync(builds, fs.constants.W_OK);
  return builds;
}
