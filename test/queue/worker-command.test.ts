import { expect, test } from "vitest";
import { parseRedisUrl } from "@/cli/worker/redis-url";
import { printed, run } from "../support/botladder-command";
import { withBrokenSandbox } from "../support/broken-sandbox";
import { freePort, startRedis, startWorker, WITHOUT_GO } from "../support/redis";
import {
  ABILITIES,
  abilitiesWith,
  heldMatch,
  joinAsWorker,
  openRedisQueue,
  untilWorkers,
} from "./support";

async function inMidMatch(context) {
  const redis = await startRedis(context);
  const queue = await openRedisQueue(redis);
  const worker = await startWorker(redis);
  const match = heldMatch();
  const result = queue.play(match.job);
  await match.begun();
  return { redis, queue, worker, match, result };
}

async function expectAnotherToPlay({ redis, match, result }) {
  await match.gone();
  await joinAsWorker(redis, 2);
  await match.begun();
  match.end();
  expect((await result).status).toBe("played");
}

test("a match survives kill -9 of its worker, who is then no longer counted", async (context) => {
  const scene = await inMidMatch(context);
  scene.worker.child.kill("SIGKILL");
  await expectAnotherToPlay(scene);
  await untilWorkers(scene.queue, 2);
});

test("on SIGTERM a worker finishes its match, and exits 0", async (context) => {
  const { queue, worker, match, result } = await inMidMatch(context);
  await untilWorkers(queue, 1);
  worker.child.kill("SIGTERM");
  await untilWorkers(queue, 0);
  match.end();
  expect((await result).status).toBe("played");
  expect((await worker.ended).status).toBe(0);
});

test("on a second signal a worker hands its match back", async (context) => {
  const scene = await inMidMatch(context);
  scene.worker.child.kill("SIGTERM");
  await printed(scene.worker, "stderr", /Signal again/);
  scene.worker.child.kill("SIGTERM");
  expect((await scene.worker.ended).status).toBe(0);
  await expectAnotherToPlay(scene);
});

test("a worker stops cleanly while Redis is away", async (context) => {
  const { redis, worker } = await inMidMatch(context);
  await redis.kill();
  await printed(worker, "stderr", /Waiting for Redis/);
  worker.child.kill("SIGTERM");
  expect((await worker.ended).status).toBe(0);
});

test.for([
  ["of another version", { version: "99.0.0" }, /server runs botladder 99\.0\.0, and this is \d/],
  ["without a language of the server's", abilitiesWith("go"), /machine lacks: Go\./],
  ["without a game's rules", { rules: ["tron 99"] }, /copy lacks: tron 99\./],
])("a worker %s is refused with the reason", async ([_name, wanted, reason], context) => {
  const redis = await startRedis(context);
  await openRedisQueue(redis, { abilities: { ...ABILITIES, ...wanted } });
  const { status, stderr } = await run(["worker", "--redis", redis.url], { env: WITHOUT_GO });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: This worker is refused\. .*\n$/);
  expect(stderr).toMatch(reason);
});

test("a machine with no sandbox takes no jobs from Redis", async (context) => {
  const { url } = await startRedis(context);
  for (const command of [["worker"], ["serve", "--port", "0"]]) {
    const args = [...command, "--redis", url, "--workers", "1"];
    const { status, stderr } = await run(args, { env: withBrokenSandbox() });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^error: Jobs from Redis run only in the sandbox\./);
  }
});

test("a Redis that can't be used gives one line, with no password", async (context) => {
  const redis = await startRedis(context, { password: "right/secret" });
  const at = `127.0.0.1:${redis.address.port}`;
  for (const [url, status, cause] of [
    [`redis://:secret@127.0.0.1:${await freePort()}`, 1, /Nothing is listening/],
    [`redis://:wrong-secret@${at}`, 1, /WRONGPASS/],
    [`redis://${at}`, 1, /NOAUTH/],
    [`${redis.url}/999`, 1, /out of range/],
    [`redis://:right/secret@${at}`, 2, /Write it as/],
  ]) {
    const ended = await run(["worker", "--redis", url]);
    expect(ended).toEqual({ status, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
    expect(ended.stderr).toMatch(cause);
    expect(ended.stderr).not.toContain("secret");
  }
  const env = { BOTLADDER_REDIS_PASSWORD: "right/secret" };
  const { output } = await startWorker({ url: `redis://${at}` }, { env });
  expect(output.stdout).toBe(`botladder is ready for jobs from ${at}, 1 at a time\n`);
});

test("a URL gives the host, port, database, user and password", () => {
  expect(parseRedisUrl("redis://example", {})).toEqual({
    host: "example",
    port: 6379,
    db: 0,
    isTls: false,
  });
  expect(parseRedisUrl("rediss://ada:p%40ss@[::1]:7000/2", {})).toEqual({
    host: "::1",
    port: 7000,
    db: 2,
    isTls: true,
    username: "ada",
    password: "p@ss",
  });
});

test.for([
  "",
  "host:6379",
  "http://host",
  "redis://",
  "redis://h/a",
  "redis://h?a",
  "redis://:%@h",
])("%j is no Redis URL", (text) => expect(() => parseRedisUrl(text)).toThrow(/^The --redis URL/));
