import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, vi } from "vitest";
import { mixedRandom } from "@/engine";
import { folderWith } from "../support/folder-with";
import { quicken, RANKING_MATCHES } from "../support/quicken";
import { startRedis, startWorker } from "../support/redis";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";
import { GAME, quickBot } from "./quick-ladder";

const VICTIMS = ["server", "worker", "redis"];
const LONGEST_FUSE_MS = 600;
const ONLY_ENDS_A_HANG = { timeout: 4 * 60_000, interval: 20 };

/** A server, a Redis and two workers, any of which can be killed. */
async function startCluster(context, random, ownWorkers) {
  const redis = await startRedis(context);
  const dataFolder = folderWith();
  const flags = ["--redis", redis.url, "--workers", `${ownWorkers}`];
  const serve = () => startServer({ dataFolder, flags });
  const cluster = { server: await serve() };
  onTestFinished(() => cluster.server.stop());
  const sqlite = new Sqlite(path.join(dataFolder, "botladder.sqlite"));
  onTestFinished(() => sqlite.close());
  quicken(dataFolder, GAME);
  const folders = [folderWith(), folderWith()];
  const workers = await Promise.all(folders.map((folder) => startWorker(redis, { folder })));

  const killAndRestart = {
    async server() {
      await cluster.server.stop("SIGKILL");
      cluster.server = await serve();
    },
    async worker() {
      const index = random.int(workers.length);
      workers[index].child.kill("SIGKILL");
      workers[index] = await startWorker(redis, { folder: folders[index] });
    },
    async redis() {
      await redis.kill();
      await sleep(random.int(LONGEST_FUSE_MS));
      await redis.revive();
    },
  };
  return Object.assign(cluster, { redis, sqlite, workers, killAndRestart });
}

/** Kills parts of a running ladder at seeded random moments, and checks what it comes to. */
export async function surviveKills(context, { kills, seed, ownWorkers = 0 }) {
  const random = mixedRandom(seed);
  const cluster = await startCluster(context, random, ownWorkers);
  const count = (rows) => cluster.sqlite.prepare(`select count(*) from ${rows}`).pluck().get();
  const played = () => count("matches where status = 'played'");
  const unranked = () => count("submissions where stage != 'ranked'");
  const accepted = [];

  let victims = [];
  for (let kill = 0; kill < kills; kill++) {
    const name = `player-${kill}`;
    const { token } = await cluster.server.addPlayer(name);
    const { body } = await restClient(cluster.server.url, token).submit(GAME, quickBot(name));
    accepted.push(body.id);
    const before = played();
    await vi.waitUntil(() => played() > before, ONLY_ENDS_A_HANG);
    // Redis comes back empty until it has saved, and from then on with jobs that are out of date.
    if (kill >= kills / 2 && random.int(2)) await cluster.redis.client.save();
    await sleep(random.int(LONGEST_FUSE_MS));
    if (victims.length === 0) victims = random.shuffled(VICTIMS);
    await cluster.killAndRestart[victims.pop()]();
  }
  await vi.waitUntil(() => unranked() === 0, { ...ONLY_ENDS_A_HANG, timeout: kills * 80_000 });

  const visitor = restClient(cluster.server.url);
  for (const id of accepted) {
    expect(await visitor.get(`submissions/${id}`)).toMatchObject({ id, status: "ranked" });
    const own = `matches where challenger_id = ${id} and kind = 'ranking' and status = 'played'`;
    expect(count(own)).toBe(RANKING_MATCHES);
  }
  expect(count("matches where status = 'failed'")).toBe(0);
  const rated = count("matches where sequence is not null");
  const tallied = cluster.sqlite.prepare("select sum(wins + draws + losses) from standings");
  expect(tallied.pluck().get()).toBe(2 * rated);
  expect(await cluster.server.admin("check", "--all")).toMatchObject({
    ok: true,
    ratedMatches: rated,
  });

  for (const { child } of cluster.workers) child.kill("SIGTERM");
  for (const { ended } of cluster.workers) expect((await ended).status).toBe(0);
  expect(await cluster.server.stop("SIGTERM")).toBe(0);
  return { played: played(), rated };
}
