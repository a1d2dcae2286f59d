// Which machine gets a job, where they differ or Redis is away.
import fs from "node:fs";
import { expect, test } from "vitest";
import { NO_MACHINE } from "@/queue/queue";
import { needLanguage } from "../runner/harness";
import { startRedis } from "../support/redis";
import {
  abilitiesWith,
  botIn,
  buildOf,
  heldMatch,
  joinAsWorker,
  listIdleMachine,
  matchOf,
  newCache,
  openRedisQueue,
  PATIENCE,
  quitter,
  untilWorkers,
} from "./support";

const PYTHON = botIn("python", "bot.py", "pass");
const HANDED_BACK = { status: "failed", message: NO_MACHINE };

async function withOwnCore(context) {
  const redis = await startRedis(context);
  const cacheFolder = newCache();
  const queue = await openRedisQueue(redis, { cores: { workers: 1, cacheFolder } });
  return { redis, queue, cacheFolder };
}

const hasBuilt = ({ cacheFolder }, { hash }) =>
  fs.existsSync(cacheFolder) &&
  fs.readdirSync(cacheFolder, { recursive: true }).some((name) => name.includes(hash.slice(0, 16)));

test("a job goes only to a machine with all its languages", async (context) => {
  await needLanguage(context, "python");
  const server = await withOwnCore(context);
  const { redis, queue } = server;
  expect(await queue.build(buildOf(PYTHON))).toEqual(HANDED_BACK);
  const [plain, able] = await Promise.all([
    joinAsWorker(redis, 1, abilitiesWith("rust")),
    joinAsWorker(redis, 1, abilitiesWith("python")),
  ]);
  await untilWorkers(queue, 3);
  const mixed = { ...matchOf(PYTHON), programs: [quitter(), PYTHON] };
  const results = await Promise.all([mixed, mixed, mixed].map((job) => queue.play(job)));
  expect(results).toMatchObject(Array(3).fill({ status: "played" }));
  expect([server, plain, able].map((one) => hasBuilt(one, PYTHON))).toEqual([false, false, true]);
  const rust = botIn("rust", "bot.rs", "");
  expect(await queue.play({ ...mixed, programs: [rust, PYTHON] })).toEqual(HANDED_BACK);
  const referee = { program: botIn("java", "Referee.java", "") };
  expect(await queue.play({ ...mixed, referee })).toEqual(HANDED_BACK);
});

test("a rare language has few places, and its jobs come back when it leaves", async (context) => {
  await needLanguage(context, "python");
  const { redis, queue } = await withOwnCore(context);
  const worker = await joinAsWorker(redis, 1, abilitiesWith("python"));
  await untilWorkers(queue, 2);
  expect(queue.machines.extraLanguages).toEqual([[{ id: "python", version: "1" }]]);
  const match = heldMatch();
  const begun = queue.play({ ...match.job, programs: [match.job.programs[0], PYTHON] });
  await match.begun();
  expect(queue.machines.hasRoomFor(["python"])).toBe(true);
  const waiting = queue.build(buildOf(PYTHON));
  expect(queue.machines.hasRoomFor(["python"])).toBe(false);
  expect(queue.machines.hasRoomFor(["javascript"])).toBe(true);
  const drained = worker.drain();
  expect(await waiting).toEqual(HANDED_BACK);
  match.end();
  expect((await begun).status).toBe("played");
  await drained;
  expect(queue.machines.canRun(["python"])).toBe(false);
});

test("the server's cores play on without Redis, the jobs that were in it too", async (context) => {
  const { redis, queue } = await withOwnCore(context);
  await listIdleMachine(redis);
  await untilWorkers(queue, 2);
  const results = ["1", "2", "3"].map((seed) => queue.play(matchOf(quitter(), seed)));
  await expect.poll(() => redis.client.keys("*:job-*"), PATIENCE).toHaveLength(2);
  await redis.kill();
  results.push(queue.play(matchOf(quitter(), "4")));
  const seeds = (await Promise.all(results)).map(({ replay }) => replay.seed);
  expect(seeds).toEqual(["1", "2", "3", "4"]);
  expect(queue.workers).toBe(1);
});
