import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { onTestFinished } from "vitest";
import { parseStat } from "@/runner/clock/proc";
import { startServer } from "../support/server";
import { GAME } from "./figures";
import { LEAGUE } from "./seed";

export const LEADERBOARD = `/games/${GAME}/leaderboard?league=${LEAGUE}`;

/** The real server on a seeded folder, with ways to watch it that cost it nothing. */
export async function serveFolder(dataFolder, workers, ...flags) {
  const server = await startServer({ dataFolder, flags: ["--workers", String(workers), ...flags] });
  const sqlite = new Sqlite(path.join(dataFolder, "botladder.sqlite"), { readonly: true });
  const lastRated = sqlite.prepare("select coalesce(max(sequence), 0) from matches").pluck();
  const verdict = sqlite
    .prepare(
      `select stage = 'rejected' or exists (
        select 1 from matches where challenger_id = :id and kind = 'check' and status = 'played'
      ) from submissions where id = :id`,
    )
    .pluck();
  const atStart = lastRated.get();
  const stop = async () => {
    sqlite.close();
    await server.stop();
  };
  onTestFinished(stop);
  return {
    ...server,
    stop,
    played: () => lastRated.get() - atStart,
    async untilPlayed(count) {
      while (lastRated.get() - atStart < count) await sleep(20);
    },
    /** Whether a submission has been rejected, or has played its first check. */
    hasVerdict: (id) => verdict.get({ id }) === 1,
    /** The processor time of all its threads so far. */
    cpuMs: () => parseStat(fs.readFileSync(`/proc/${server.pid}/stat`, "utf8")).cpuMs,
    /** How many milliseconds a page takes, to its last byte. */
    async time(address, headers = {}) {
      const startedAt = performance.now();
      const response = await fetch(server.url + address, { headers });
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${address} gave ${response.status}`);
      return performance.now() - startedAt;
    },
  };
}

/** At its start a server fits the rank ranges, which keeps a core busy. */
export async function untilFitted({ url }) {
  const board = () => fetch(`${url}/api/v1${LEADERBOARD}`).then((response) => response.json());
  while (!(await board()).entries[0].likelyRanks) await sleep(200);
}

/** Asks for a page at a steady pace, however slow the answers, until `work` is done. */
export async function pollDuring(server, address, everyMs, work) {
  const requests = [];
  const timer = setInterval(() => requests.push(server.time(address)), everyMs);
  const result = await work.finally(() => clearInterval(timer));
  return { result, times: await Promise.all(requests) };
}

export async function warmUp(server, address, times = 200) {
  for (let request = 0; request < times; request++) await server.time(address);
}
