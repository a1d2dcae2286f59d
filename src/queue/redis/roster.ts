// The machines that serve a run, each scored by when it last reported. The time is Redis's own,
// since the machines' clocks may differ.
import type { Redis } from "ioredis";
import { z } from "zod";
import { rosterKey } from "./keys";
import { parseStored } from "./messages";
import { LEASE_MS } from "./timing";

const memberSchema = z.object({
  id: z.string(),
  host: z.string(),
  workers: z.number().int().min(1).max(256),
});

export type Member = z.infer<typeof memberSchema>;

async function redisNow(redis: Redis): Promise<number> {
  const [seconds, micros] = await redis.time();
  return Number(seconds) * 1000 + Math.floor(Number(micros) / 1000);
}

export async function signRoster(redis: Redis, run: string, member: Member): Promise<void> {
  await redis.zadd(rosterKey(run), await redisNow(redis), JSON.stringify(member));
  await redis.pexpire(rosterKey(run), LEASE_MS);
}

export async function leaveRoster(redis: Redis, run: string, member: Member): Promise<void> {
  await redis.zrem(rosterKey(run), JSON.stringify(member));
}

export async function readRoster(redis: Redis, run: string): Promise<Member[]> {
  await redis.zremrangebyscore(rosterKey(run), "-inf", (await redisNow(redis)) - LEASE_MS);
  const texts = await redis.zrangebyscore(rosterKey(run), "-inf", "+inf");
  return texts.flatMap((text) => parseStored(memberSchema, text) ?? []);
}
