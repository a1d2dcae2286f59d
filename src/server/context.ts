import type { EventEmitter } from "node:events";
import type { Game } from "@/engine";
import type { Host } from "@/runner/host";
import type { Database } from "./database/database";
import type { RateLimits } from "./rate-limits";

/**
 * How bots are run. Without a sandbox only organisers' and house bots are, unless the server was
 * told to run them all unprotected.
 */
export type Protection = "sandboxed" | "trusted-only" | "unprotected";

export type CoreEvents = {
  /** Something that this submission's page shows has changed. */
  submission: [id: number];
  /** There may be something new for a worker to do. */
  work: [];
};

/** What the core's functions work on. */
export interface Context {
  db: Database;
  events: EventEmitter<CoreEvents>;
  games: readonly Game[];
  host: Host;
  protection: Protection;
  rateLimits: RateLimits;
}

/** Functions that need only the database take this, so that `admin` commands can call them. */
export type Store = Pick<Context, "db">;
