import { createHmac } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import type { Logger } from "pino";
import { createLocalQueue, defaultWorkerCount } from "@/queue/local-queue";
import type { Cores } from "@/queue/redis/consumer";
import type { RedisAddress } from "@/queue/redis/link";
import type { RedisQueue } from "@/queue/redis/redis-queue";
import type { Host } from "@/runner/host";
import type { CoreOptions } from "@/server/core";
import { buildsFolder, folderSecret } from "@/server/data-folder";
import { abilitiesOf, requireSandbox } from "../worker/abilities";
import { eraseErrorLogger } from "./daemon";
import type { ServeOptions } from "./flags";

/** Who runs a server's bots, and how safely. */
interface QueueSetup extends Pick<CoreOptions, "protection" | "createQueue"> {
  /** To be called once the core is open, and so has the data folder's lock. */
  start?(): Promise<void>;
  /** To be called if the core could not be opened. */
  abandon?(): Promise<void>;
}

interface ServeContext {
  options: ServeOptions;
  host: Host;
  dataFolder: string;
  log: Logger;
}

function ownCores(workers: number, dataFolder: string, log: Logger): Cores {
  const cacheFolder = buildsFolder(dataFolder);
  return { workers, cacheFolder, isBesideSite: true, onEraseError: eraseErrorLogger(log) };
}

export function localQueueSetup({ options, host, dataFolder, log }: ServeContext): QueueSetup {
  const sandbox = options.sandbox && host.sandbox.available;
  const withoutSandbox = options.sandbox ? "trusted-only" : "unprotected";
  const workers = options.workers ?? defaultWorkerCount();
  return {
    protection: sandbox ? "sandboxed" : withoutSandbox,
    createQueue: (loadSource) =>
      createLocalQueue({ ...ownCores(workers, dataFolder, log), sandbox, loadSource }),
  };
}

/** Every worker has the sandbox, so a server without one can still take everyone's bots. */
export async function redisQueueSetup(
  address: RedisAddress,
  { options, host, dataFolder, log }: ServeContext,
): Promise<QueueSetup> {
  const workers = options.workers ?? (host.sandbox.available ? defaultWorkerCount() : 0);
  if (workers > 0) requireSandbox(host, "Or leave the bots to other machines, with --workers 0.");
  const { Link } = await import("@/queue/redis/link");
  const { RedisQueue } = await import("@/queue/redis/redis-queue");
  const link = await Link.open(address, log);
  let queue: RedisQueue | undefined;
  return {
    protection: "sandboxed",
    createQueue(loadSource, onGrowth) {
      queue = new RedisQueue(link, {
        site: siteIdentity(dataFolder),
        abilities: abilitiesOf(host),
        cores: ownCores(workers, dataFolder, log),
        loadSource,
        onGrowth,
      });
      return queue;
    },
    start: async () => queue?.start(),
    abandon: async () => (queue ? queue.close() : link.close()),
  };
}

/** A copy of a data folder has the same secret, but is another site. */
function siteIdentity(dataFolder: string): string {
  const place = JSON.stringify([os.hostname(), fs.realpathSync(dataFolder)]);
  return createHmac("sha256", folderSecret(dataFolder)).update(place).digest("hex");
}
