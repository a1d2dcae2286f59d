import { describe, expect, test } from "vitest";
import { openQueue } from "../runner/harness";
import { workerPids } from "../runner/processes";
import { startRedis } from "../support/redis";
import {
  buildOf,
  heldMatch,
  javascript,
  joinAsWorker,
  loadSource,
  matchOf,
  newCache,
  openRedisQueue,
  quitter,
  untilWorkers,
} from "./support";

async function local(_context, options) {
  return openQueue({ cacheFolder: newCache(), loadSource, ...options });
}

async function throughRedis(context, { workers = 1, ...options } = {}) {
  const redis = await startRedis(context);
  const queue = await openRedisQueue(redis, options);
  await joinAsWorker(redis, workers);
  await untilWorkers(queue, workers);
  return queue;
}

const failed = (message) => ({ status: "failed", message: expect.stringMatching(message) });

describe.for([
  ["the local queue", local],
  ["the Redis queue", throughRedis],
])("%s", ([_name, open]) => {
  test("builds a source, or rejects it with a log of bounded size", async (context) => {
    const queue = await open(context);
    expect(await queue.build(buildOf(quitter()))).toEqual({
      status: "built",
      cpuMs: expect.any(Number),
    });
    const { status, log } = await queue.build(buildOf(javascript(`) // ${"é".repeat(50_000)}`)));
    expect(status).toBe("rejected");
    expect(log).toContain("bot.js:1");
    expect(log.length).toBeLessThan(17_000);
  });

  test("gives each match its own replay, stderr and cost", async (context) => {
    const queue = await open(context, { workers: 2 });
    const names = ["ada", "zoë", "李", "bob"];
    const results = await Promise.all(
      names.map((name, index) => queue.play(matchOf(quitter(name), `${index}`))),
    );
    expect(queue.workers).toBe(2);
    for (const [index, { replay, stderr, cpuMs }] of results.entries()) {
      expect(replay).toMatchObject({ game: "tron", seed: `${index}` });
      expect(stderr[0]).toEqual([{ turn: 1, text: `${names[index]}\n` }]);
      expect(cpuMs).toBeGreaterThan(0);
    }
  });

  test("serves jobs in the order given", async (context) => {
    const queue = await open(context);
    const order = [];
    const build = (name) => queue.build(buildOf(quitter(name))).then(() => order.push(name));
    await Promise.all(["a", "b", "c", "d"].map(build));
    expect(order).toEqual(["a", "b", "c", "d"]);
  });

  test("asks for a source once, however many matches it plays", async (context) => {
    const asked = [];
    const queue = await open(context, {
      loadSource: (hash) => asked.push(hash) && loadSource(hash),
    });
    for (const seed of ["1", "2"]) {
      expect((await queue.play(matchOf(quitter(), seed))).status).toBe("played");
    }
    expect(asked).toEqual([quitter().hash]);
  });

  test("fails a job that it can't do, blames no bot, and carries on", async (context) => {
    const [lost, unreadable] = [quitter("lost"), quitter("unreadable")];
    const queue = await open(context, {
      loadSource(hash) {
        if (hash === unreadable.hash) throw new Error("The store is broken.");
        return hash === lost.hash ? undefined : loadSource(hash);
      },
    });
    expect(await queue.play(matchOf(lost))).toEqual(failed(/no longer there/));
    expect(await queue.build(buildOf(unreadable))).toEqual(failed(/could not be loaded/));
    expect(await queue.play(matchOf(javascript(")")))).toEqual(failed(/did not build/));
    expect(await queue.play({ ...matchOf(quitter()), game: "go" })).toEqual(failed(/the game/));
    expect((await queue.play(matchOf(quitter()))).status).toBe("played");
  });

  test.runIf(process.platform === "linux")("fails a job whose process is lost", async (context) => {
    const queue = await open(context);
    const match = heldMatch();
    const result = queue.play(match.job);
    await match.begun();
    for (const pid of workerPids()) process.kill(pid, "SIGKILL");
    expect(await result).toEqual(failed(/was lost/));
    expect((await queue.play(matchOf(quitter()))).status).toBe("played");
  });

  test.runIf(process.platform === "linux")("drains only what has begun", async (context) => {
    const queue = await open(context);
    const match = heldMatch();
    const begun = queue.play(match.job);
    await match.begun();
    const waiting = queue.play(matchOf(quitter()));
    queue.drain();
    expect(await waiting).toEqual(failed(/closed/));
    expect(await queue.build(buildOf(quitter()))).toEqual(failed(/closed/));
    match.end();
    expect((await begun).status).toBe("played");
  });

  test("fails every unfinished job when it closes", async (context) => {
    const queue = await open(context);
    const results = [queue.play(heldMatch().job), queue.build(buildOf(quitter()))];
    await queue.close();
    results.push(queue.build(buildOf(quitter())));
    expect(await Promise.all(results)).toEqual(Array(3).fill(failed(/closed/)));
  });
});
