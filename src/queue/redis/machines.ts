// The machines that serve a run, each scored by when it last reported. The time is Redis's own,
// since the machines' clocks may differ.
import type { Redis } from "ioredis";
import { z } from "zod";
import { machinesKey } from "./keys";
import { languageId, parseStored } from "./messages";
import { LEASE_MS } from "./timing";

const machineSchema = z.object({
  id: z.string(),
  host: z.string(),
  workers: z.number().int().min(1).max(256),
  /** Its languages that the server lacks. A worker of the first release names none. */
  extras: z
    .array(z.object({ id: languageId, version: z.string() }))
    .max(100)
    .default([]),
});

export type Machine = z.infer<typeof machineSchema>;

async function redisNow(redis: Redis): Promise<number> {
  const [seconds, micros] = await redis.time();
  return Number(seconds) * 1000 + Math.floor(Number(micros) / 1000);
}

export async function reportAlive(redis: Redis, run: string, machine: Machine): Promise<void> {
  await redis.zadd(machinesKey(run), await redisNow(redis), JSON.stringify(machine));
  await redis.pexpire(machinesKey(run), LEASE_MS);
}

export async function reportGone(redis: Redis, run: string, machine: Machine): Promise<void> {
  await redis.zrem(machinesKey(run), JSON.stringify(machine));
}

export async function liveMachines(redis: Redis, run: string): Promise<Machine[]> {
  await redis.zremrangebyscore(machinesKey(run), "-inf", (await redisNow(redis)) - LEASE_MS);
  const texts = await redis.zrangebyscore(machinesKey(run), "-inf", "+inf");
  // The order of their reports changes at every beat.
  return texts.sort().flatMap((text) => parseStored(machineSchema, text) ?? []);
}
