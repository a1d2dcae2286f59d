import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findToolchain } from "@/runner/languages";
import { signal } from "@/runner/launch";
import { build, needLanguage, openQueue, program } from "../runner/harness";
import { workerPids } from "../runner/processes";
import { folderWith } from "../support/folder-with";
import { startRedis, startWorker } from "../support/redis";
import {
  buildOf,
  heldMatch,
  loadSource,
  matchOf,
  newCache,
  openRedisQueue,
  PATIENCE,
  quitter,
} from "./support";

const [ADA, BOB] = [quitter("ada's secret"), quitter("bob's secret")];
const allBut = (dropped) => (hash) => hash !== dropped.hash;
const nothing = () => false;

/** Whose secrets can be read anywhere under a folder. */
function secretsIn(folder) {
  const texts = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), "latin1"));
  return ["ada", "bob"].filter((name) => texts.some((text) => text.includes(`${name}'s secret`)));
}

async function buildBoth(queue) {
  for (const bot of [ADA, BOB]) expect((await queue.build(buildOf(bot))).status).toBe("built");
}

async function local(_context, cacheFolder, workers = 1) {
  return openQueue({ cacheFolder, workers, loadSource });
}

async function throughRedis(context, cacheFolder, workers = 1) {
  return openRedisQueue(await startRedis(context), { cores: { workers, cacheFolder } });
}

describe.for([
  ["the local queue", local],
  ["the Redis queue", throughRedis],
])("%s", ([_name, open]) => {
  test("erases a dropped source's build, and keeps the others", async (context) => {
    const cache = newCache();
    const queue = await open(context, cache);
    await buildBoth(queue);
    await queue.eraseBuilds(allBut(ADA));
    expect(secretsIn(cache)).toEqual(["bob"]);
  });

  test("erases the builds of an earlier start, even with no workers", async (context) => {
    const cache = newCache();
    await buildBoth(await local(context, cache));
    const queue = await open(context, cache, 0);
    void queue.play(matchOf(ADA));
    await queue.eraseBuilds(allBut(ADA));
    expect(secretsIn(cache)).toEqual(["bob"]);
  });

  test("lets a match end before it erases the builds that the match uses", async (context) => {
    const cache = newCache();
    const queue = await open(context, cache);
    await buildBoth(queue);
    const match = heldMatch();
    const played = queue.play(match.job);
    await match.begun();
    const erased = queue.eraseBuilds(nothing);
    await expect.poll(() => fs.readdirSync(cache), PATIENCE).toHaveLength(2);
    expect(secretsIn(cache)).toEqual([]);
    match.end();
    expect((await played).status).toBe("played");
    await erased;
    expect(fs.readdirSync(cache)).toEqual([]);
  });
});

test("a build that is under way is erased when it is done", async () => {
  const cacheFolder = newCache();
  let erased: Promise<void> | undefined;
  const queue = openQueue({
    cacheFolder,
    loadSource(hash) {
      erased = queue.eraseBuilds(nothing);
      return loadSource(hash);
    },
  });
  expect((await queue.build(buildOf(ADA))).status).toBe("built");
  await erased;
  expect(fs.readdirSync(cacheFolder)).toEqual([]);
});

test("the draft that a killed worker left is erased", async (context) => {
  await needLanguage(context, "c");
  const cacheFolder = newCache();
  const queue = openQueue({ cacheFolder });
  // It includes itself twice over, so the compiler is still at work when it is killed.
  const twice = "#include __FILE__\n".repeat(2);
  const endless = program("c", `// ada's secret\n#if __INCLUDE_LEVEL__ < 60\n${twice}#endif\n`);
  const built = queue.build(buildOf(endless));
  await expect.poll(() => secretsIn(cacheFolder), PATIENCE).toEqual(["ada"]);
  for (const pid of workerPids()) signal(pid, "SIGKILL");
  expect((await built).status).toBe("failed");
  expect(secretsIn(cacheFolder)).toEqual(["ada"]);
  await queue.eraseBuilds(allBut(endless));
  expect(fs.readdirSync(cacheFolder)).toEqual([]);
});

test("a source's builds by every version of its toolchain are erased", async (context) => {
  const cache = newCache();
  const queue = await local(context, cache);
  await queue.build(buildOf(ADA));
  const [name] = fs.readdirSync(cache);
  const older = name.replace(/.{32}$/, "0".repeat(32));
  fs.cpSync(path.join(cache, name), path.join(cache, older), { recursive: true });
  await queue.eraseBuilds(allBut(ADA));
  expect(fs.readdirSync(cache)).toEqual([]);
});

test("builds and drafts that don't name their source go, and what is not ours stays", async () => {
  const cacheFolder = folderWith({
    [`${"a".repeat(32)}/source/bot.py`]: "ada's secret",
    "draft-Xy12Zq/source/bot.py": "bob's secret",
    "notes.txt": "",
  });
  await openQueue({ cacheFolder }).eraseBuilds(() => true);
  expect(fs.readdirSync(cacheFolder)).toEqual(["notes.txt"]);
});

test("what a toolchain prebuilds for itself stays", async () => {
  // Go's own takes half a minute, so JavaScript is given one.
  const toolchain = await findToolchain("javascript");
  const prebuild = { source: loadSource(BOB.hash), toolchain: { ...toolchain } };
  toolchain.prebuild = () => prebuild;
  onTestFinished(() => delete toolchain.prebuild);
  const cacheFolder = newCache();
  await build(program("javascript", "// ada's secret"), { cacheFolder });
  expect(secretsIn(cacheFolder)).toEqual(["ada", "bob"]);
  await openQueue({ cacheFolder }).eraseBuilds(nothing);
  expect(secretsIn(cacheFolder)).toEqual(["bob"]);
});

test("a missing cache is no fault, and a fault is reported but not thrown", async () => {
  const [cacheFolder, onEraseError] = [newCache(), vi.fn()];
  const queue = openQueue({ cacheFolder, loadSource, onEraseError });
  await queue.eraseBuilds(nothing);
  expect(onEraseError).not.toHaveBeenCalled();
  await queue.build(buildOf(ADA));
  const error = new Error("The database is closed");
  await queue.eraseBuilds(() => {
    throw error;
  });
  expect(onEraseError.mock.calls).toEqual([[error]]);
  expect(secretsIn(cacheFolder)).toEqual(["ada"]);
});

describe("with Redis", () => {
  test("a dropped source leaves Redis, and the cache of another machine", async (context) => {
    const [redis, folder] = [await startRedis(context), folderWith()];
    const queue = await openRedisQueue(redis);
    await startWorker(redis, { folder });
    await buildBoth(queue);
    await queue.eraseBuilds(allBut(ADA));
    await expect.poll(() => secretsIn(folder), PATIENCE).toEqual(["bob"]);
    expect(await redis.client.keys("*:source:*")).toEqual([expect.stringContaining(BOB.hash)]);
  });

  test("a machine that comes later erases too, but not another site's builds", async (context) => {
    const [redis, folder] = [await startRedis(context), folderWith()];
    const worker = await startWorker(redis, { folder });
    for (const [site, bot] of Object.entries({ ours: ADA, theirs: BOB })) {
      const earlier = await openRedisQueue(redis, { site });
      expect((await earlier.build(buildOf(bot))).status).toBe("built");
      await earlier.close();
    }
    worker.child.kill("SIGKILL");
    await worker.ended;
    const queue = await openRedisQueue(redis, { site: "ours" });
    await queue.eraseBuilds(nothing);
    await redis.client.flushall();
    expect(secretsIn(folder)).toEqual(["ada", "bob"]);
    const later = await startWorker(redis, { folder });
    await expect.poll(() => secretsIn(folder), PATIENCE).not.toContain("ada");
    later.child.kill("SIGTERM");
    await later.ended;
    expect(secretsIn(folder)).toEqual(["bob"]);
  });

  test("the server's own cache is erased while Redis is away", async (context) => {
    const [redis, cacheFolder] = [await startRedis(context), newCache()];
    const queue = await openRedisQueue(redis, { cores: { workers: 1, cacheFolder } });
    await buildBoth(queue);
    await redis.kill();
    await queue.eraseBuilds(allBut(ADA));
    expect(secretsIn(cacheFolder)).toEqual(["bob"]);
  });
});
