import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { folderWith } from "../support/folder-with";

const read = (name) => fs.readFileSync(path.join(import.meta.dirname, name));

/** Each has a small site's database, and what its API answered. Neither is ever edited. */
export const RELEASES = fs
  .readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith(".sqlite.gz"))
  .map((name) => path.basename(name, ".sqlite.gz"));

export function recordOf(release) {
  return JSON.parse(read(`${release}.json`).toString());
}

/** A new data folder with a copy of a release's database. */
export function folderOf(release = "0.1.0") {
  return folderWith({ "botladder.sqlite": gunzipSync(read(`${release}.sqlite.gz`)) });
}

/** Opens a folder's database for one piece of work, as someone with an SQL prompt would. */
export function inDatabase(folder, work) {
  const sqlite = new Sqlite(path.join(folder, "botladder.sqlite"));
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

export function rowCounts(folder) {
  return inDatabase(folder, (sqlite) => {
    const tables = sqlite.prepare("select name from sqlite_master where type = 'table'").pluck();
    const count = (table) => sqlite.prepare(`select count(*) from "${table}"`).pluck().get();
    return Object.fromEntries(tables.all().map((table) => [table, count(table)]));
  });
}
