import type http from "node:http";
import path from "node:path";
import pino from "pino";
import { GAMES } from "@/games";
import { createLocalQueue, defaultWorkerCount } from "@/queue/local-queue";
import { type Host, inspectHost } from "@/runner/host";
import type { Protection } from "@/server/context";
import { type Core, openCore } from "@/server/core";
import { defaultDataFolder } from "@/server/data-folder";
import { UsageError } from "../errors";
import type { ServeOptions } from "./command";
import { boundAddress, isLoopback, listen, siteUrl } from "./network";
import { type RequestHandler, requireBuiltSite, startSite } from "./site";

export async function serve(options: ServeOptions): Promise<void> {
  if (!options.sandbox && !isLoopback(options.host)) {
    throw new UsageError(
      `--no-sandbox lets every player run code as you, so it can't listen on ${options.host}. Use 127.0.0.1.`,
    );
  }
  if (!options.dev) requireBuiltSite();
  const dataFolder = path.resolve(options.data ?? defaultDataFolder());
  const server = await listen(options.host, options.port);
  try {
    const starting = start(server, dataFolder, options);
    // Requests that come early wait for the site, and so does the health check.
    server.on("request", (request, response) => {
      starting.then(
        ({ handle }) => handle(request, response),
        () => response.destroy(),
      );
    });
    announce((await starting).core, siteUrl(boundAddress(server)), dataFolder);
  } catch (error) {
    server.close();
    throw error;
  }
}

async function start(
  server: http.Server,
  dataFolder: string,
  options: ServeOptions,
): Promise<{ core: Core; handle: RequestHandler }> {
  const host = await inspectHost();
  const protection = protectionFor(host, options);
  const core = openCore({
    dataFolder,
    games: GAMES,
    host,
    protection,
    log: pino({ base: null }, pino.destination({ fd: 2, sync: true })),
    createQueue: (loadSource) =>
      createLocalQueue({
        workers: options.workers ?? defaultWorkerCount(),
        cacheFolder: path.join(dataFolder, "builds"),
        sandbox: protection === "sandboxed",
        loadSource,
      }),
  });
  exitWhenDue(server, core);
  try {
    core.recordSiteUrl(siteUrl(boundAddress(server)));
    return { core, handle: await startSite(server, core, options.dev ?? false) };
  } catch (error) {
    await core.close();
    throw error;
  }
}

function protectionFor(host: Host, options: ServeOptions): Protection {
  if (!options.sandbox) return "unprotected";
  return host.sandbox.available ? "sandboxed" : "trusted-only";
}

function exitWhenDue(server: http.Server, core: Core): void {
  const shutDown = async (): Promise<void> => {
    server.close();
    // Live pages keep their streams open for ever.
    server.closeAllConnections();
    await core.close();
    process.exit(0);
  };
  process.once("SIGINT", shutDown).once("SIGTERM", shutDown);

  // Next would log these and carry on, which could leave a site up whose scheduler has died.
  const crash = (error: unknown): void => {
    core.log.fatal({ err: error }, "Stopping after an unexpected error");
    process.exit(1);
  };
  process.on("uncaughtException", crash).on("unhandledRejection", crash);
}

function announce(core: Core, url: string, dataFolder: string): void {
  const lines = [`botladder is ready at ${url}`, `Its data is in ${dataFolder}`, ...warnings(core)];
  const token = core.issueOrganiserToken();
  if (token) {
    lines.push("", "To become the organiser, open this one-time link:");
    lines.push(`${url}/register?organiser=${token}`);
  }
  console.log(lines.join("\n"));
}

function warnings({ protection, host: { sandbox } }: Core): string[] {
  if (protection === "unprotected") {
    return ["", "WARNING: bots run without a sandbox. Any player can run code as you."];
  }
  if (sandbox.available) return [];
  return [
    "",
    `No sandbox, so only organisers' and house bots will run. ${sandbox.reason}`,
    sandbox.advice,
  ];
}
