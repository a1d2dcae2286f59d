import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Game } from "@/engine";
import type { LoadSource, Queue } from "@/queue/queue";
import type { Host } from "@/runner/host";
import { RankRanges } from "./analysis/rank-ranges";
import { startBackground } from "./background";
import type { Context, CoreEvents, Protection } from "./context";
import { folderSecret, openAsOwner } from "./data-folder";
import { ensureStandingLadders } from "./ladder/founding";
import { createRateLimits } from "./rate-limits";
import { requeueFailures } from "./scheduler/failures";
import { Scheduler } from "./scheduler/scheduler";
import { Workload } from "./scheduler/workload";
import * as services from "./services";
import { loadSource } from "./submissions/sources";

type WithoutContext<Service> = Service extends (context: never, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

type Services = { [Name in keyof typeof services]: WithoutContext<(typeof services)[Name]> };

function bindServices(context: Context): Services {
  const unbound: Record<string, (context: Context, ...rest: never[]) => unknown> = services;
  const bound = Object.entries(unbound).map(([name, service]) => [
    name,
    service.bind(undefined, context),
  ]);
  return Object.fromEntries(bound) as Services;
}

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
  const { db } = folder;
  const queue = options.createQueue((hash) => loadSource({ db }, hash));
  const context: Context = {
    db,
    events,
    games,
    host,
    protection,
    rateLimits: createRateLimits(),
    rankRanges: new RankRanges(),
    workload: new Workload(queue),
  };
  ensureStandingLadders(context);
  // What failed may well have been mended while the server was down.
  requeueFailures(context);

  const scheduler = new Scheduler(context, queue, log);
  scheduler.start();
  const stopBackground = startBackground(context, log);

  async function close(): Promise<void> {
    scheduler.stop();
    await Promise.all([queue.close(), stopBackground()]);
    folder.close();
  }
  const secret = folderSecret(dataFolder);
  return { ...bindServices(context), host, protection, secret, log, close };
}
