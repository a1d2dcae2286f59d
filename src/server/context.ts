import type { EventEmitter } from "node:events";
import type { Catalogue } from "@/catalogue/kit";
import type { League } from "@/engine";
import type { Machines } from "@/queue/queue";
import type { Host } from "@/runner/host";
import type { Database } from "./database/database";
import type { RateLimits } from "./rate-limits";
import type { SignInProvider } from "./sign-in-provider";

/**
 * How bots are run. Without a sandbox only organisers' and house bots are, unless the server was
 * told to run them all unprotected.
 */
export type Protection = "sandboxed" | "trusted-only" | "unprotected";

/** Something that a live page shows. */
export type Topic = `${"submission" | "test" | "series"} ${number}`;

export type CoreEvents = {
  /** Listeners act in a later task, so this may be emitted inside a transaction. */
  changed: [topic: Topic];
  /** There may be something new for a worker to do. */
  work: [];
  /** The bots or the results of a league have changed. */
  board: [ladderId: number, league: League];
  /** A series has begun, or one of its matches has been played. */
  series: [id: number];
  /** A player has erased a source, whose builds should go too. */
  erased: [];
};

/** What the core's functions work on. */
export interface Context {
  db: Database;
  events: EventEmitter<CoreEvents>;
  games: Catalogue;
  /** This machine. For the languages that the site takes, see `offeredLanguages`. */
  host: Host;
  /** Only where the work is shared with other machines. */
  machines?: Machines;
  protection: Protection;
  rateLimits: RateLimits;
  signInProvider?: SignInProvider;
  /** Removes from the workers' caches the builds of sources that are no longer stored. */
  eraseBuilds(): Promise<void>;
}

/** Functions that need only the database take this, so that `admin` commands can call them. */
export type Store = Pick<Context, "db">;

export type GameStore = Pick<Context, "db" | "games">;
