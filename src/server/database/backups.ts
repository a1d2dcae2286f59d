import fs from "node:fs";
import path from "node:path";
import { messageOf } from "@/runner/errors";
import { Refusal } from "../refusal";
import type { Database } from "./database";

export function backupsFolder(dataFolder: string): string {
  return path.join(dataFolder, "backups");
}

/** A new file name in the data folder's own `backups`, which sorts by time. */
export function backupPath(dataFolder: string, occasion: string): string {
  const folder = backupsFolder(dataFolder);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const time = new Date().toISOString().replaceAll(/[-:]/g, "");
  return path.join(folder, `${time}-${occasion}.sqlite`);
}

/** Writes one snapshot of a database that may be in use. The file appears whole or not at all. */
export function writeBackup({ $client }: Database, file: string): void {
  if (fs.existsSync(file)) throw new Refusal("conflict", `${file} exists already.`);
  const partial = `${file}.${process.pid}.partial`;
  try {
    fs.writeFileSync(partial, "", { mode: 0o600 });
    // SQLite's page-by-page backup would start again at each of the server's writes.
    $client.prepare("vacuum into ?").run(partial);
    flush(partial);
    fs.renameSync(partial, file);
  } catch (error) {
    throw new Refusal("unavailable", `Can't write the backup ${file}: ${messageOf(error)}`);
  } finally {
    if (fs.existsSync(partial)) fs.rmSync(partial);
  }
}

function flush(file: string): void {
  const descriptor = fs.openSync(file, "r+");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
