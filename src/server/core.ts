import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Game } from "@/engine";
import type { LoadSource, Queue } from "@/queue/queue";
import type { Host } from "@/runner/host";
import { startBackground } from "./background";
import type { Context, CoreEvents, Protection } from "./context";
import { CopyChecker } from "./copies/checker";
import { folderSecret, openAsOwner } from "./data-folder";
import { refusingWhenFull } from "./full-disk";
import { openCatalogue } from "./games/catalogue";
import { ensureStandingLadders } from "./ladder/founding";
import { RankRanges } from "./ladder/rank-ranges";
import type { QueryContext } from "./queries/context";
import { createRateLimits } from "./rate-limits";
import { requeueFailures } from "./scheduler/failures";
import { Scheduler } from "./scheduler/scheduler";
import { Workload } from "./scheduler/workload";
import * as services from "./services";
import type { SignInProvider } from "./sign-in-provider";
import { isSourceStored, loadSource } from "./submissions/sources";

type WithoutContext<Service> = Service extends (context: never, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

type Services = { [Name in keyof typeof services]: WithoutContext<(typeof services)[Name]> };

function bindServices(context: QueryContext, log: Logger): Services {
  const unbound: Record<string, (context: QueryContext, ...rest: never[]) => unknown> = services;
  const bound = Object.entries(unbound).map(([name, service]) => [
    name,
    (...rest: never[]) =>
      refusingWhenFull(
        () => service(context, ...rest),
        () => log.error({ service: name }, "The disk is full, so a request was refused"),
      ),
  ]);
  return Object.fromEntries(bound) as Services;
}

export interface CoreOptions {
  dataFolder: string;
  /** The built-in ones. Packs come from the database. */
  games: readonly Game[];
  host: Host;
  protection: Protection;
  signInProvider?: SignInProvider;
  log: Logger;
  /** The queue calls `onGrowth` whenever it gains workers. */
  createQueue(loadSource: LoadSource, onGrowth: () => void): Queue;
}

/** The running ladder. One process has one, and the site reaches it through `globalThis`. */
export interface Core extends Services, Pick<Context, "host" | "protection" | "signInProvider"> {
  /** The key that signs sessions. */
  secret: string;
  log: Logger;
  /** Begins no more jobs, and waits until the results of those under way are stored. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

/** Opens the data folder, brings it up to date, and starts on whatever work is waiting in it. */
export function openCore(options: CoreOptions): Core {
  const { dataFolder, host, protection, signInProvider, log } = options;
  const folder = openAsOwner(dataFolder);
  // Every open submission page is a listener, so there is no number that would point to a leak.
  const events = new EventEmitter<CoreEvents>().setMaxListeners(0);
  const { db } = folder;
  const games = openCatalogue({ db }, options.games);
  const queue = options.createQueue(
    (hash) => loadSource({ db }, hash) ?? games.withReferee(hash)?.refereeSource?.(),
    () => events.emit("work"),
  );
  const context: QueryContext = {
    db,
    events,
    games,
    host,
    machines: queue.machines,
    protection,
    signInProvider,
    rateLimits: createRateLimits(),
    copyChecker: new CopyChecker(db.$client.name, log),
    rankRanges: new RankRanges(),
    workload: new Workload(queue),
    eraseBuilds: () =>
      queue.eraseBuilds((hash) => isSourceStored({ db }, hash) || Boolean(games.withReferee(hash))),
  };
  ensureStandingLadders(context);
  // What failed may well have been mended while the server was down.
  requeueFailures(context);

  // An earlier run may have ended between deleting a source and erasing its builds.
  void context.eraseBuilds();

  const scheduler = new Scheduler(context, queue, context.workload, log);
  scheduler.start();
  const stopBackground = startBackground(context, log);

  async function close(): Promise<void> {
    scheduler.stop();
    await Promise.all([queue.close(), stopBackground(), context.copyChecker.stop()]);
    folder.close();
  }
  const secret = folderSecret(dataFolder);
  const drain = (): Promise<void> => scheduler.drain();
  return {
    ...bindServices(context, log),
    host,
    protection,
    signInProvider,
    secret,
    log,
    drain,
    close,
  };
}
