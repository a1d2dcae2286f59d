import fs from "node:fs";
import path from "node:path";
import { messageOf } from "@/runner/errors";
import { databaseFile, lockFolder, requireDatabase, secretFile } from "../data-folder";
import { backupPath, writeBackup } from "../database/backups";
import {
  appliedMigrations,
  type Database,
  damageIn,
  needsMigration,
  openToRead,
} from "../database/database";
import { Refusal } from "../refusal";

/** Backs a data folder up as it is, without migrating it, and gives the file's path. */
export function backUp(folder: string, wanted?: string): string {
  const db = openToRead(requireDatabase(folder));
  try {
    const file = wanted ? path.resolve(wanted) : backupPath(folder, "backup");
    writeBackup(db, file);
    return file;
  } finally {
    db.$client.close();
  }
}

/** Puts a backup in the database's place, and gives the path where the old one is kept. */
export function restore(folder: string, backup: string): string | null {
  const db = openBackup(backup);
  try {
    const unlock = lockFolder(folder);
    try {
      return replaceDatabase(folder, db);
    } finally {
      unlock();
    }
  } finally {
    db.$client.close();
  }
}

function openBackup(file: string): Database {
  if (!fs.existsSync(file)) throw new Refusal("not-found", `There is no file ${file}.`);
  let db: Database | undefined;
  try {
    db = openToRead(file);
    if (appliedMigrations(db) === 0) throw new Error("It holds no botladder database.");
    needsMigration(db);
    const [damage] = damageIn(db);
    if (damage) throw new Error(damage);
    return db;
  } catch (error) {
    db?.$client.close();
    throw new Refusal("unavailable", `Can't restore ${file}: ${messageOf(error)}`);
  }
}

function replaceDatabase(folder: string, backup: Database): string | null {
  const file = databaseFile(folder);
  const incoming = `${file}.incoming`;
  fs.rmSync(incoming, { force: true });
  writeBackup(backup, incoming);
  // Ids given out since the backup will be given out again, and old sessions must not fit them.
  fs.rmSync(secretFile(folder), { force: true });
  // The old one is moved and not read, since it may be too damaged to open.
  const kept = fs.existsSync(file) ? backupPath(folder, "before-restore") : null;
  for (const suffix of ["", "-wal", "-shm"]) {
    if (kept && fs.existsSync(file + suffix)) fs.renameSync(file + suffix, kept + suffix);
    else fs.rmSync(file + suffix, { force: true });
  }
  fs.renameSync(incoming, file);
  return kept;
}
