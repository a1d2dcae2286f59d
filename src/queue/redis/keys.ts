import type { Redis } from "ioredis";
import type { InstalledLanguage } from "../queue";

// A run is one life of a server. Each has BullMQ queues of its own, so no job, result or worker
// of an earlier life, or of another site, can be taken for one of this.

/** What BullMQ puts before a queue's name. */
export const RUN_PREFIX = "botladder:run";

/** Machines that have the same languages beyond the server's share a queue. */
export const queueName = (run: string, extras: readonly InstalledLanguage[]): string =>
  [run, ...extras.map(({ id }) => id)].join("+");

/** Workers of every version read this key, so its name must never change. */
export const SERVER_KEY = "botladder:server";

/** The machines that serve a run. */
export const machinesKey = (run: string): string => `${RUN_PREFIX}:${run}:roster`;

export const sourceKey = (run: string, hash: string): string =>
  `${RUN_PREFIX}:${run}:source:${hash}`;

/** The latest round of erasing. */
export const roundKey = (run: string): string => `${RUN_PREFIX}:${run}:erasure`;

/** The sources that a machine has built. */
export const builtKey = (run: string, machine: string): string =>
  `${RUN_PREFIX}:${run}:built:${machine}`;

/** Those of a machine's sources that the site no longer has. */
export const droppedKey = (run: string, machine: string): string =>
  `${RUN_PREFIX}:${run}:dropped:${machine}`;

/** Deletes the keys that start with `prefix`, where `isStale` picks the rest of their name. */
export async function sweepKeys(
  redis: Redis,
  prefix: string,
  isStale: (rest: string) => boolean,
): Promise<void> {
  const batches: AsyncIterable<string[]> = redis.scanStream({ match: `${prefix}*`, count: 1000 });
  for await (const keys of batches) {
    const stale = keys.filter((key) => isStale(key.slice(prefix.length)));
    if (stale.length > 0) await redis.unlink(stale);
  }
}

/** Deletes the keys of those runs that `isOver` picks. */
export function sweepRuns(redis: Redis, isOver: (run: string) => boolean): Promise<void> {
  return sweepKeys(redis, `${RUN_PREFIX}:`, (rest) => isOver(rest.split(/[:+]/)[0] ?? ""));
}
