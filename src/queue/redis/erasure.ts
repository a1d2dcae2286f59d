// Only the server knows which sources are kept, and only a machine knows which it has built. So each
// call of `eraseBuilds` opens a round, in which every machine lists its sources and is told which
// are dropped. A machine asks at each beat until it is answered, so Redis may lose any of this.
import type { Redis } from "ioredis";
import { z } from "zod";
import type { LocalQueue } from "../local-queue";
import type { IsKept } from "../queue";
import { builtKey, droppedKey, roundKey } from "./keys";
import type { Machine } from "./machines";
import { hashSchema, parseStored } from "./messages";
import { eraseSources } from "./sources";
import { LEASE_MS } from "./timing";

export interface Erasure {
  round: string;
  isKept: IsKept;
}

const listSchema = z.object({ round: z.string(), hashes: z.array(hashSchema) });

type SourceList = z.infer<typeof listSchema>;

async function putList(redis: Redis, key: string, list: SourceList): Promise<void> {
  await redis.set(key, JSON.stringify(list), "PX", LEASE_MS);
}

async function takeList(redis: Redis, key: string): Promise<SourceList | undefined> {
  return parseStored(listSchema, await redis.getdel(key));
}

/** The server's part, for each beat. */
export async function leadErasure(
  redis: Redis,
  run: string,
  { round, isKept }: Erasure,
  machines: Machine[],
): Promise<void> {
  if ((await redis.get(roundKey(run))) !== round) {
    // Sources go first, or a machine could build one again after it has made its list.
    await eraseSources(redis, run, isKept);
    await redis.set(roundKey(run), round);
  }
  for (const { id } of machines) {
    const built = await takeList(redis, builtKey(run, id));
    if (!built) continue;
    const hashes = built.hashes.filter((hash) => !isKept(hash));
    await putList(redis, droppedKey(run, id), { round: built.round, hashes });
  }
}

/** Gives a machine's part, for each beat. */
export function followErasures(
  redis: Redis,
  run: string,
  { id }: Machine,
  queue: LocalQueue,
): () => Promise<void> {
  let lastRound: string | undefined;
  return async () => {
    const answer = await takeList(redis, droppedKey(run, id));
    if (answer) {
      const dropped = new Set(answer.hashes);
      void queue.eraseBuilds((hash) => !dropped.has(hash));
      lastRound = answer.round;
    }
    const round = await redis.get(roundKey(run));
    if (round === null || round === lastRound) return;
    await putList(redis, builtKey(run, id), { round, hashes: queue.heldSources() });
  };
}
