import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { desc, gt } from "drizzle-orm";
import { type PublicPlayer, publicPlayerById } from "../accounts/players";
import type { Store } from "../context";
import { buildsFolder } from "../data-folder";
import { backupsFolder } from "../database/backups";
import { storageTotals } from "../database/schema";
import { quotaMegabytes } from "../settings";

export interface DiskUse {
  /** With its write-ahead log. */
  databaseBytes: number;
  /** The part of the database that was freed. It is filled again before the file grows. */
  reusableBytes: number;
  /** These two are null until they have been measured. */
  buildBytes: number | null;
  backupBytes: number | null;
  freeBytes: number;
  quotaMegabytes: number;
  /** Those who store most, first. */
  players: { player: PublicPlayer; bytes: number }[];
}

const PLAYERS_SHOWN = 10;

/** A full build cache has some 100,000 folders, and the console asks every few seconds. */
const MEASURE_EVERY_MS = 60_000;
const PATIENCE_MS = 500;

export function databaseFileBytes({ db }: Store): number {
  return fs.statSync(db.$client.name).size;
}

export function freeDiskBytes({ db }: Store): number {
  const { bavail, bsize } = fs.statfsSync(db.$client.name);
  return bavail * bsize;
}

/** `du` fails if a file goes while it counts, as builds do, but still gives the total of the rest. */
function measure(folder: string): Promise<number | null> {
  if (!fs.existsSync(folder)) return Promise.resolve(0);
  return new Promise((resolve) =>
    execFile("du", ["-skH", folder], (_error, stdout) =>
      resolve(stdout ? Number.parseInt(stdout, 10) * 1024 : null),
    ),
  );
}

interface Measurement {
  bytes: number | null;
  dueAt: number;
}

const measurements = new Map<string, Measurement>();

/** Gives the last figure if a new one is not due, or is slow to come. */
async function folderBytes(folder: string): Promise<number | null> {
  const last = measurements.get(folder) ?? { bytes: null, dueAt: 0 };
  measurements.set(folder, last);
  if (performance.now() < last.dueAt) return last.bytes;
  last.dueAt = Number.POSITIVE_INFINITY;
  const measured = measure(folder)
    .then((bytes) => {
      last.bytes = bytes;
    })
    .finally(() => {
      last.dueAt = performance.now() + MEASURE_EVERY_MS;
    });
  await Promise.race([measured, sleep(PATIENCE_MS, undefined, { ref: false })]);
  return last.bytes;
}

export async function diskUse(store: Store): Promise<DiskUse> {
  const { db } = store;
  const file = db.$client.name;
  const [buildBytes, backupBytes] = await Promise.all([
    folderBytes(buildsFolder(path.dirname(file))),
    folderBytes(backupsFolder(path.dirname(file))),
  ]);
  const pragma = (name: string): number => Number(db.$client.pragma(name, { simple: true }));
  const logBytes = fs.statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  const largest = db
    .select()
    .from(storageTotals)
    .where(gt(storageTotals.bytes, 0))
    .orderBy(desc(storageTotals.bytes))
    .limit(PLAYERS_SHOWN)
    .all();
  return {
    databaseBytes: databaseFileBytes(store) + logBytes,
    reusableBytes: pragma("freelist_count") * pragma("page_size"),
    buildBytes,
    backupBytes,
    freeBytes: freeDiskBytes(store),
    quotaMegabytes: quotaMegabytes(store),
    players: largest.map(({ playerId, bytes }) => ({
      player: publicPlayerById(store, playerId),
      bytes,
    })),
  };
}
