import fs from "node:fs";
import path from "node:path";
import { Worker } from "bullmq";
import { expect, onTestFinished, test, vi } from "vitest";
import { RUN_PREFIX, sourceKey } from "@/queue/redis/keys";
import { putSource } from "@/queue/redis/sources";
import { folderWith } from "../support/folder-with";
import { startRedis } from "../support/redis";
import {
  abilitiesWith,
  buildOf,
  currentRun,
  heldMatch,
  joinAsWorker,
  listIdleMachine,
  loadSource,
  matchOf,
  newCache,
  openRedisQueue,
  PATIENCE,
  quitter,
  untilWorkers,
} from "./support";

async function announce(redis, run, jobId, result) {
  const fields = ["event", "completed", "jobId", jobId, "returnvalue", JSON.stringify(result)];
  await redis.client.xadd(`${RUN_PREFIX}:${run}:events`, "*", ...fields);
}

test("the workers are counted as they come and go, the server's own among them", async (context) => {
  const redis = await startRedis(context);
  const onGrowth = vi.fn();
  const cores = { workers: 1, cacheFolder: newCache() };
  const queue = await openRedisQueue(redis, { cores, onGrowth });
  await untilWorkers(queue, 1);
  expect((await queue.play(matchOf(quitter()))).status).toBe("played");
  const worker = await joinAsWorker(redis, 3);
  await untilWorkers(queue, 4);
  await worker.close();
  await untilWorkers(queue, 1);
  expect(onGrowth).toHaveBeenCalledTimes(2);
});

test("waiting jobs and their sources survive an emptied Redis", async (context) => {
  const redis = await startRedis(context);
  const queue = await openRedisQueue(redis);
  await listIdleMachine(redis);
  const results = [queue.build(buildOf(quitter("a"))), queue.play(matchOf(quitter("b")))];
  await expect.poll(() => redis.client.keys("*:job-*"), PATIENCE).toHaveLength(2);
  await redis.client.flushall();
  await joinAsWorker(redis);
  expect(await Promise.all(results)).toMatchObject([{ status: "built" }, { status: "played" }]);
  await expect.poll(() => redis.client.keys("*:job-*"), PATIENCE).toEqual([]);
});

test("a Redis that dies in mid-match is waited for, and no job fails", async (context) => {
  const redis = await startRedis(context);
  const queue = await openRedisQueue(redis);
  await joinAsWorker(redis);
  const match = heldMatch();
  const results = [queue.play(match.job)];
  await match.begun();
  await redis.kill();
  await untilWorkers(queue, 0);
  results.push(queue.play(matchOf(quitter())));
  // The match is played again, since its result has no job left to belong to.
  const ending = setInterval(match.end, 100);
  onTestFinished(() => clearInterval(ending));
  await redis.revive();
  expect(await Promise.all(results)).toMatchObject([{ status: "played" }, { status: "played" }]);
  await untilWorkers(queue, 1);
});

test("a result that comes twice, or from an earlier run, answers no other job", async (context) => {
  const redis = await startRedis(context);
  const earlier = await openRedisQueue(redis);
  const earlierRun = await currentRun(redis);
  await earlier.close();
  const queue = await openRedisQueue(redis);
  const run = await currentRun(redis);
  await listIdleMachine(redis);
  await untilWorkers(queue, 1);
  const [first, second] = ["a", "b"].map((name) => queue.build(buildOf(quitter(name))));
  const rejection = (log) => ({ status: "rejected", log, cpuMs: 1 });
  await announce(redis, earlierRun, "job-1", rejection("stale"));
  await announce(redis, run, "job-1", rejection("once"));
  await announce(redis, run, "job-1", rejection("twice"));
  expect(await first).toEqual(rejection("once"));
  await joinAsWorker(redis);
  expect((await second).status).toBe("built");
});

test("a result whose event is unreadable or lost is found all the same", async (context) => {
  const redis = await startRedis(context);
  const queue = await openRedisQueue(redis);
  await joinAsWorker(redis);
  await untilWorkers(queue, 1);
  const events = `${RUN_PREFIX}:${await currentRun(redis)}:events`;
  await redis.client.xadd(events, "*", "event", "completed", "jobId", "x", "returnvalue", "{");
  expect((await queue.build(buildOf(quitter()))).status).toBe("built");
});

test("an answer that does not fit its job is a failure", async (context) => {
  const redis = await startRedis(context);
  const queue = await openRedisQueue(redis);
  const honest = await joinAsWorker(redis);
  const job = matchOf(quitter());
  const played = await queue.play(job);
  await honest.close();
  const { replay } = played;
  const answers = [
    null,
    { status: "built", cpuMs: 1 },
    { status: "needs-source", hash: quitter("another's").hash },
    { ...played, replay: { ...replay, seed: "2" } },
    { ...played, replay: { ...replay, result: { ...replay.result, ranks: [1] } } },
    { ...played, replay: { ...replay, turns: "many" } },
  ];
  const reporting = setInterval(() => listIdleMachine(redis), 100);
  onTestFinished(() => clearInterval(reporting));
  const options = { connection: redis.client, prefix: RUN_PREFIX };
  const faulty = new Worker(await currentRun(redis), async () => answers.shift(), options);
  onTestFinished(() => faulty.close(true));
  while (answers.length > 0) {
    expect(await queue.play(job)).toEqual({
      status: "failed",
      message: "A worker's answer does not fit its job.",
    });
  }
});

test("a worker runs no command or executable from Redis", async (context) => {
  const redis = await startRedis(context);
  const queue = await openRedisQueue(redis);
  await joinAsWorker(redis);
  const trace = path.join(folderWith(), "trace");
  for (const program of [
    { kind: "command", line: `touch ${trace}` },
    { kind: "executable", path: "/bin/true" },
  ]) {
    expect((await queue.play(matchOf(program))).message).toMatch(/refused a job/);
  }
  expect(fs.existsSync(trace)).toBe(false);
});

test("a source that does not fit its hash is replaced, and not built", async (context) => {
  const redis = await startRedis(context);
  const queue = await openRedisQueue(redis);
  const run = await currentRun(redis);
  const { hash } = quitter("true");
  await putSource(redis.client, run, hash, loadSource(quitter("false").hash));
  await joinAsWorker(redis);
  expect((await queue.play(matchOf(quitter("true")))).stderr[0][0].text).toBe("true\n");
  expect(await redis.client.ttl(sourceKey(run, hash))).toBeGreaterThan(0);
});

test("a Redis serves one site, which leaves nothing in it", async (context) => {
  const redis = await startRedis(context);
  const queue = await openRedisQueue(redis);
  await expect(openRedisQueue(redis, { site: "other" })).rejects.toThrow(/Another botladder site/);
  await openRedisQueue({ address: { ...redis.address, db: 1 } }, { site: "other" });
  const worker = await joinAsWorker(redis, 1, abilitiesWith("python"));
  await queue.build(buildOf(quitter()));
  await worker.close();
  void queue.build(buildOf(quitter()));
  await queue.close();
  expect(await redis.client.keys("*")).toEqual([]);
  await openRedisQueue(redis, { site: "other" });
});

test("a worker follows its server through a restart, and drops the old match", async (context) => {
  const redis = await startRedis(context);
  await joinAsWorker(redis);
  const earlier = await openRedisQueue(redis);
  const match = heldMatch();
  void earlier.play(match.job);
  await match.begun();
  await earlier.close();
  const queue = await openRedisQueue(redis);
  expect((await queue.play(matchOf(quitter()))).status).toBe("played");
  await match.gone();
});
