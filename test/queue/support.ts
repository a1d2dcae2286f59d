import fs from "node:fs";
import path from "node:path";
import pino from "pino";
import { expect, onTestFinished } from "vitest";
import { abilitiesOf } from "@/cli/worker/abilities";
import { Link } from "@/queue/redis/link";
import { RedisQueue } from "@/queue/redis/redis-queue";
import { startRemoteWorker } from "@/queue/redis/remote-worker";
import { signal } from "@/runner/launch";
import { programOf } from "@/runner/source";
import { folderWith } from "../support/folder-with";

export const PATIENCE = { timeout: 120_000, interval: 50 };

/** Those of a machine with no languages, which every worker can therefore match. */
export const ABILITIES = abilitiesOf({ languages: [] });

const sources = new Map();
export const loadSource = (hash) => sources.get(hash);
export const newCache = () => path.join(folderWith(), "builds");

export function javascript(code) {
  const files = [{ path: "bot.js", content: Buffer.from(code) }];
  const source = { language: "javascript", entry: "bot.js", files };
  const program = programOf(source);
  sources.set(program.hash, source);
  return program;
}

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
export async function joinAsWorker(redis, workers = 1) {
  const cores = { workers, cacheFolder: newCache() };
  const worker = startRemoteWorker(await link(redis), ABILITIES, cores);
  onTestFinished(() => worker.close());
  return worker;
}

export const untilWorkers = (queue, count) =>
  expect.poll(() => queue.workers, PATIENCE).toBe(count);
