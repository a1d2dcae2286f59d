import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Game } from "@/engine";
import type { LoadSource, Queue } from "@/queue/queue";
import type { Host } from "@/runner/host";
import type { Context, CoreEvents, Protection } from "./context";
import { folderSecret, openAsOwner } from "./data-folder";
import { ensureStandingLadders } from "./ladder/standing-ladders";
import { createRateLimits } from "./rate-limits";
import { retryFailures } from "./scheduler/failures";
import { Scheduler } from "./scheduler/scheduler";
import { bindServices, type Services } from "./services";
import { loadSource } from "./submissions/sources";

export interface CoreOptions {
  dataFolder: string;
  games: readonly Game[];
  host: Host;
  protection: Protection;
  log: Logger;
  createQueue(loadSource: LoadSource): Queue;
}

/** The running ladder. One process has one, and the site reaches it through `globalThis`. */
export interface Core extends Services, Pick<Context, "host" | "protection"> {
  /** The key that signs sessions. */
  secret: string;
  log: Logger;
  close(): Promise<void>;
}

/** Opens the data folder, brings it up to date, and starts on whatever work is waiting in it. */
export function openCore(options: CoreOptions): Core {
  const { dataFolder, games, host, protection, log } = options;
  const folder = openAsOwner(dataFolder);
  // Every open submission page is a listener, so there is no number that would point to a leak.
  const events = new EventEmitter<CoreEvents>().setMaxListeners(0);
  const rateLimits = createRateLimits();
  const context: Context = { db: folder.db, events, games, host, protection, rateLimits };
  ensureStandingLadders(context);
  // What failed may well have been mended while the server was down.
  retryFailures(context);

  const queue = options.createQueue((hash) => loadSource(context, hash));
  const scheduler = new Scheduler(context, queue, log);
  scheduler.start();

  async function close(): Promise<void> {
    scheduler.stop();
    await queue.close();
    folder.close();
  }
  const secret = folderSecret(dataFolder);
  return { ...bindServices(context), host, protection, secret, log, close };
}
