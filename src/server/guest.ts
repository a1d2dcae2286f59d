import { EventEmitter } from "node:events";
import type { Game } from "@/engine";
import type { Host } from "@/runner/host";
import type { Context, CoreEvents, Store } from "./context";
import { openCatalogue } from "./games/catalogue";
import { createRateLimits } from "./rate-limits";

/**
 * A context for an `admin` command that changes ladders. It has no workers, and nobody hears its
 * events: a running server notices within a second that the database has changed.
 */
export function guestContext({ db }: Store, builtIns: readonly Game[], host: Host): Context {
  return {
    db,
    events: new EventEmitter<CoreEvents>(),
    games: openCatalogue({ db }, builtIns),
    host,
    protection: "sandboxed",
    rateLimits: createRateLimits(),
    eraseBuilds: async () => {},
  };
}
