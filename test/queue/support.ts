import fs from "node:fs";
import path from "node:path";
import pino from "pino";
import { expect, onTestFinished } from "vitest";
import { abilitiesOf } from "@/cli/worker/abilities";
import { SERVER_KEY } from "@/queue/redis/keys";
import { Link } from "@/queue/redis/link";
import { reportAlive } from "@/queue/redis/machines";
import { RedisQueue } from "@/queue/redis/redis-queue";
import { startRemoteWorker } from "@/queue/redis/remote-worker";
import { signal } from "@/runner/launch";
import { programOf } from "@/runner/source";
import { folderWith } from "../support/folder-with";

export const PATIENCE = { timeout: 120_000, interval: 50 };

/** Those of a machine that has JavaScript, as every worker does, and these languages too. */
export function abilitiesWith(...extras) {
  const languages = ["javascript", ...extras].map((id) => ({ id, version: "1", available: true }));
  return abilitiesOf({ languages });
}

export const ABILITIES = abilitiesWith();

const sources = new Map();
export const loadSource = (hash) => sources.get(hash);
export const newCache = () => path.join(folderWith(), "builds");

export function botIn(language, entry, code) {
  const source = { language, entry, files: [{ path: entry, content: Buffer.from(code) }] };
  const program = programOf(source);
  sources.set(program.hash, source);
  return program;
}

export const javascript = (code) => botIn("javascript", "bot.js", code);

/** It says its name on stderr, and loses on the first turn. */
export const quitter = (name = "quitter") => javascript(`console.error("${name}")`);

export const buildOf = (program) => ({ kind: "build", program });

export function matchOf(program, seed = "1") {
  const programs = [program, program];
  return { kind: "match", game: "tron", league: "wood-2", seed, programs, noTimeout: true };
}

function botPids(mark) {
  const isMarked = (pid) => {
    try {
      return fs.readFileSync(`/proc/${pid}/comm`, "utf8") === `${mark}\n`;
    } catch {
      return false;
    }
  };
  return fs.readdirSync("/proc").filter(isMarked).map(Number);
}

/** A match that lasts until the test ends it, by killing its bots, which go by a name of their own. */
export function heldMatch() {
  const mark = `held${crypto.randomUUID().slice(0, 8)}`;
  const bot = javascript(`process.title = "${mark}"; setInterval(() => {}, 1000);`);
  return {
    job: { ...matchOf(bot), programs: [bot, quitter()] },
    begun: () => expect.poll(() => botPids(mark), PATIENCE).toHaveLength(1),
    gone: () => expect.poll(() => botPids(mark), PATIENCE).toHaveLength(0),
    end() {
      for (const pid of botPids(mark)) signal(pid, "SIGKILL");
    },
  };
}

const link = ({ address }) => Link.open(address, pino({ level: "silent" }));

/** A server's end of the queue, with no workers of its own. */
export async function openRedisQueue(redis, options = {}) {
  const queue = new RedisQueue(await link(redis), {
    site: "site",
    abilities: ABILITIES,
    cores: { workers: 0, cacheFolder: "" },
    loadSource,
    onGrowth() {},
    ...options,
  });
  onTestFinished(() => queue.close());
  await queue.start();
  return queue;
}

/** A worker's end, in this process. */
export async function joinAsWorker(redis, workers = 1, abilities = ABILITIES) {
  const cores = { workers, cacheFolder: newCache() };
  const worker = startRemoteWorker(await link(redis), abilities, cores);
  onTestFinished(() => worker.close());
  return { ...worker, cacheFolder: cores.cacheFolder };
}

/** Lists a machine for one lease, as the first release did, though nothing takes its jobs. */
export async function listIdleMachine(redis) {
  const machine = { id: "idle", host: "idle", workers: 1 };
  await reportAlive(redis.client, await currentRun(redis), machine);
}

export const currentRun = async ({ client }) => JSON.parse(await client.get(SERVER_KEY)).run;

export const untilWorkers = (queue, count) =>
  expect.poll(() => queue.workers, PATIENCE).toBe(count);
