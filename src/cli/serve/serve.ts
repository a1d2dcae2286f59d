import { once } from "node:events";
import type http from "node:http";
import path from "node:path";
import v8 from "node:v8";
import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import type { RedisAddress } from "@/queue/redis/link";
import { inspectHost } from "@/runner/host";
import { inheritedLimitWarning } from "@/runner/sandbox/limits";
import { type Core, openCore } from "@/server/core";
import { defaultDataFolder } from "@/server/data-folder";
import { isDiskFull } from "@/server/full-disk";
import { Refusal } from "@/server/refusal";
import type { SignInProvider } from "@/server/sign-in-provider";
import { CommandError, UsageError } from "../errors";
import { parseRedisUrl } from "../worker/redis-url";
import { createLog, exitOnSignal } from "./daemon";
import type { ServeOptions } from "./flags";
import { boundAddress, isLoopback, listen, siteUrl } from "./network";
import { checkProvider, describeProvider } from "./provider-check";
import { providerSettings, SECRET_VARIABLE } from "./provider-settings";
import { localQueueSetup, redisQueueSetup } from "./queue-setup";
import { type RequestHandler, requireBuiltSite, startSite } from "./site";

export async function serve(options: ServeOptions): Promise<void> {
  requireSafe(options);
  const redis = options.redis === undefined ? undefined : parseRedisUrl(options.redis);
  const signInProvider = providerSettings(options, process.env);
  // Workers would inherit it.
  delete process.env[SECRET_VARIABLE];
  if (!options.dev) requireBuiltSite();
  const providerWarning = signInProvider && (await checkProvider(signInProvider));
  // Left to itself, V8 lets the heap grow to four times what is in use. This holds it to twice.
  v8.setFlagsFromString("--heap-growing-percent=100");
  const dataFolder = path.resolve(options.data ?? defaultDataFolder());
  const server = await listen(options.host, options.port);
  try {
    const starting = start(server, dataFolder, options, { redis, signInProvider });
    // Requests that come early wait for the site, and so does the health check.
    server.on("request", (request, response) => {
      starting.then(
        ({ handle }) => handle(request, response),
        () => response.destroy(),
      );
    });
    announce((await starting).core, siteUrl(boundAddress(server)), dataFolder, providerWarning);
  } catch (error) {
    server.close();
    if (!isDiskFull(error)) throw error;
    throw new CommandError(
      `The disk that holds ${dataFolder} is full. Make room, and start again.`,
    );
  }
}

function requireSafe({ sandbox, host, redis }: ServeOptions): void {
  if (sandbox) return;
  if (redis !== undefined) {
    throw new UsageError(
      "--no-sandbox can't be used with --redis: jobs from Redis run only in the sandbox.",
    );
  }
  if (!isLoopback(host)) {
    throw new UsageError(
      `--no-sandbox lets every player run code as you, so it can't listen on ${host}. Use 127.0.0.1.`,
    );
  }
}

async function start(
  server: http.Server,
  dataFolder: string,
  options: ServeOptions,
  { redis, signInProvider }: { redis?: RedisAddress; signInProvider?: SignInProvider },
): Promise<{ core: Core; handle: RequestHandler }> {
  const context = { options, dataFolder, host: await inspectHost(), log: createLog() };
  const limitWarning = inheritedLimitWarning();
  if (limitWarning) context.log.warn(limitWarning);
  const queueSetup = redis ? await redisQueueSetup(redis, context) : localQueueSetup(context);
  let core: Core | undefined;
  try {
    core = openCore({ ...context, ...queueSetup, signInProvider, games: BUILT_IN_GAMES });
    exitOnSignalOrCrash(server, core);
    await queueSetup.start?.();
    unlessFull(core.recordSiteUrl, siteUrl(boundAddress(server)));
    return { core, handle: await startSite(server, core, options) };
  } catch (error) {
    await (core ? core.close() : queueSetup.abandon?.());
    throw error;
  }
}

/** A site on a full disk can still be read, and so should still start. */
function unlessFull<Args extends unknown[], Result>(
  service: (...args: Args) => Result,
  ...args: Args
): Result | undefined {
  try {
    return service(...args);
  } catch (error) {
    if (error instanceof Refusal && error.code === "unavailable") return undefined;
    throw error;
  }
}

function exitOnSignalOrCrash(server: http.Server, core: Core): void {
  const answering = new Set<http.ServerResponse>();
  server.on("request", (request, response) => {
    // Live pages keep their streams open for ever.
    if (request.headers.accept === "text/event-stream") return;
    answering.add(response.once("close", () => answering.delete(response)));
  });
  const drain = (): Promise<unknown> => {
    server.close();
    const answered = [...answering].map((response) => once(response, "close"));
    return Promise.allSettled([core.drain(), ...answered]);
  };
  const close = (): Promise<void> => {
    server.closeAllConnections();
    return core.close();
  };
  exitOnSignal({ drain, close }, core.log);

  // Next would log these and carry on, which could leave a site up whose scheduler has died.
  const crash = (error: unknown): void => {
    core.log.fatal({ err: error }, "Stopping after an unexpected error");
    process.exit(1);
  };
  process.on("uncaughtException", crash).on("unhandledRejection", crash);
}

function announce(core: Core, url: string, dataFolder: string, providerWarning?: string): void {
  const lines = [`botladder is ready at ${url}`, `Its data is in ${dataFolder}`, ...warnings(core)];
  const token = unlessFull(core.issueOrganiserToken);
  if (token) {
    lines.push("", "To become the organiser, open this one-time link:");
    lines.push(`${url}/register?organiser=${token}`);
  }
  if (core.signInProvider)
    lines.push(...describeProvider(core.signInProvider, url, providerWarning));
  console.log(lines.join("\n"));
}

function warnings({ protection, host: { sandbox } }: Core): string[] {
  if (protection === "unprotected") {
    return ["", "WARNING: bots run without a sandbox. Any player can run code as you."];
  }
  if (sandbox.available) return [];
  if (protection === "sandboxed") {
    return ["", `No sandbox here, so bots will run only on other machines. ${sandbox.reason}`];
  }
  return [
    "",
    `No sandbox, so only organisers' and house bots will run. ${sandbox.reason}`,
    sandbox.advice,
  ];
}
