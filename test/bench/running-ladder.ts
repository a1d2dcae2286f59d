import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { onTestFinished } from "vitest";
import { startServer } from "../support/server";
import { GAME } from "./figures";
import { LEAGUE } from "./seed";

export const LEADERBOARD = `/games/${GAME}/leaderboard?league=${LEAGUE}`;

/** The real server on a seeded folder, with ways to watch it that cost it nothing. */
export async function serveFolder(dataFolder, workers, ...flags) {
  const server = await startServer({ dataFolder, flags: ["--workers", String(workers), ...flags] });
  const sqlite = new Sqlite(path.join(dataFolder, "botladder.sqlite"), { readonly: true });
  const lastRated = sqlite.prepare("select coalesce(max(sequence), 0) from matches").pluck();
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
    /** How many milliseconds a page takes, to its last byte. */
    async time(address) {
      const startedAt = performance.now();
      const response = await fetch(server.url + address);
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`${address} gave ${response.status}`);
      return performance.now() - startedAt;
    },
  };
}
