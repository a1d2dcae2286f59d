import type { Redis } from "ioredis";

// A run is one life of a server. Each has a BullMQ queue of its own, so no job, result or worker
// of an earlier life, or of another site, can be taken for one of this.

/** What BullMQ puts before a queue's name, which is the run's. */
export const RUN_PREFIX = "botladder:run";

/** Workers of every version read this key, so its name must never change. */
export const SERVER_KEY = "botladder:server";

/** The machines that serve a run. */
export const machinesKey = (run: string): string => `${RUN_PREFIX}:${run}:roster`;

export const sourceKey = (run: string, hash: string): string =>
  `${RUN_PREFIX}:${run}:source:${hash}`;

/** Deletes the keys of those runs that `isOver` picks. */
export async function sweepRuns(redis: Redis, isOver: (run: string) => boolean): Promise<void> {
  const batches: AsyncIterable<string[]> = redis.scanStream({
    match: `${RUN_PREFIX}:*`,
    count: 1000,
  });
  for await (const keys of batches) {
    const stale = keys.filter((key) => isOver(key.slice(RUN_PREFIX.length).split(":")[1] ?? ""));
    if (stale.length > 0) await redis.unlink(stale);
  }
}
