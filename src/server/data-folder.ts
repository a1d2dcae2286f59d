import { randomBytes } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { messageOf } from "@/runner/errors";
import { backupPath, writeBackup } from "./database/backups";
import {
  appliedMigrations,
  type Database,
  migrateDatabase,
  needsMigration,
  openDatabase,
} from "./database/database";
import { sessions } from "./database/schema";
import { Refusal } from "./refusal";

/** Long enough to outwait an `admin` command that is migrating. */
const LOCK_PATIENCE_MS = 3000;

export function defaultDataFolder(): string {
  const base = process.env.XDG_DATA_HOME || path.join(os.homedir(), ".local", "share");
  return path.join(base, "botladder");
}

export function databaseFile(folder: string): string {
  return path.join(folder, "botladder.sqlite");
}

export function buildsFolder(folder: string): string {
  return path.join(folder, "builds");
}

export function requireDatabase(folder: string): string {
  const file = databaseFile(folder);
  if (fs.existsSync(file)) return file;
  throw new Refusal("not-found", `There is no botladder database in ${folder}. Check --data.`);
}

function ensureFolder(folder: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw new Refusal("unavailable", `Can't use ${folder} as the data folder: ${messageOf(error)}`);
  }
}

/**
 * Takes the folder's lock, and gives the function that frees it. The lock is SQLite's own, on an
 * empty database, since the system drops that however the process ends.
 */
export function lockFolder(folder: string): () => void {
  ensureFolder(folder);
  const lock = new Sqlite(path.join(folder, "lock"), { timeout: LOCK_PATIENCE_MS });
  try {
    lock.exec("begin exclusive");
  } catch (error) {
    lock.close();
    if (!(error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY")) throw error;
    throw new Refusal("conflict", `A botladder server is already using ${folder}.`);
  }
  return () => lock.close();
}

function openPrivateDatabase(folder: string): Database {
  const file = databaseFile(folder);
  // The folder may be one that others can read. SQLite gives its side files the same mode.
  if (!fs.existsSync(file)) fs.writeFileSync(file, "", { flag: "a", mode: 0o600 });
  return openDatabase(file);
}

function upgrade(db: Database, folder: string): void {
  if (appliedMigrations(db) > 0) writeBackup(db, backupPath(folder, "before-migration"));
  migrateDatabase(db);
}

interface OpenFolder {
  db: Database;
  close(): void;
}

/** Opens the folder for a server, which keeps the lock until it closes. */
export function openAsOwner(folder: string): OpenFolder {
  const unlock = lockFolder(folder);
  try {
    const db = openPrivateDatabase(folder);
    if (needsMigration(db)) upgrade(db, folder);
    // Without their key, as after a restore, no cookie can name these any more.
    if (!fs.existsSync(secretFile(folder))) db.delete(sessions).run();
    const close = (): void => {
      db.$client.close();
      unlock();
    };
    return { db, close };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Opens the folder beside a server that may be running. It takes the lock only to migrate. */
export function openAsGuest(folder: string): OpenFolder {
  ensureFolder(folder);
  const db = openPrivateDatabase(folder);
  try {
    if (needsMigration(db)) openAsOwner(folder).close();
  } catch (error) {
    // A server that started at the same moment has the lock, and has migrated for us.
    if (needsMigration(db)) throw error;
  }
  return { db, close: () => db.$client.close() };
}

export function secretFile(folder: string): string {
  return path.join(folder, "secret");
}

/** The key that signs sessions, made on first use. */
export function folderSecret(folder: string): string {
  const file = secretFile(folder);
  const stored = fs.existsSync(file) ? fs.readFileSync(file, "utf8").trim() : "";
  if (stored) return stored;
  const secret = randomBytes(32).toString("base64");
  fs.writeFileSync(file, secret, { mode: 0o600 });
  return secret;
}
