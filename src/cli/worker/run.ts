import fs from "node:fs";
import path from "node:path";
import { defaultWorkerCount } from "@/queue/local-queue";
import { Link } from "@/queue/redis/link";
import { startRemoteWorker } from "@/queue/redis/remote-worker";
import { inspectHost } from "@/runner/host";
import { cacheFolder } from "../local/arena";
import { createLog, exitOnSignal } from "../serve/daemon";
import { abilitiesOf, requireSandbox } from "./abilities";
import type { WorkerOptions } from "./command";
import { parseRedisUrl } from "./redis-url";

export async function runWorker(options: WorkerOptions): Promise<void> {
  const address = parseRedisUrl(options.redis);
  const host = await inspectHost();
  requireSandbox(host);
  const cores = {
    workers: options.workers ?? defaultWorkerCount(),
    // The sandbox hides the folder above the builds, which must therefore be one of ours.
    cacheFolder: path.resolve(options.cache ?? cacheFolder(), "builds"),
  };
  // A worker that can't keep builds would only fail every job that it took.
  fs.mkdirSync(cores.cacheFolder, { recursive: true, mode: 0o700 });
  fs.accessSync(cores.cacheFolder, fs.constants.W_OK);

  const log = createLog();
  const link = await Link.open(address, log);
  const worker = startRemoteWorker(link, abilitiesOf(host), cores);
  exitOnSignal(worker, log);
  console.log(`botladder is ready for jobs from ${link.name}, ${cores.workers} at a time`);
  const refusal = await worker.refused;
  await worker.close();
  throw refusal;
}
