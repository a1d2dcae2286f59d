import fs from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { quote } from "@/engine";
import { CommandError, UsageError } from "../errors";

/** "BLlg", by which a league file is told from any other database. */
const APPLICATION_ID = 0x424c6c67;

/** A file's format is the number of these that it has had. Never edit a released one. */
const MIGRATIONS = [
  `create table game (id text not null);
   create table sources (hash text primary key, language text not null, entry text not null);
   create table files (hash text not null, path text not null, content blob not null, primary key (hash, path));
   create table bots (
     key text primary key, name text not null unique, note text, is_retired integer not null,
     added text not null, program text not null
   );
   create table series (id integer primary key, key text not null, seed text not null, terms text not null);
   create table matches (
     series integer not null, number integer not null, seed text not null, bots text not null,
     seats text not null, summary text, primary key (series, number)
   );
   create index waiting on matches (series, number) where summary is null;
   create table replays (number integer primary key, gzip blob not null);`,
];

const COMPLAINTS: Record<string, string> = {
  SQLITE_BUSY: "is in use by another botladder. Stop that one, or give another --file.",
  SQLITE_NOTADB: "is not a league file. Give another --file.",
  SQLITE_CORRUPT: "is damaged. Put a copy in its place, or give another --file.",
  SQLITE_FULL: "can't grow, as its disk is full. What it holds is safe.",
};

export type Database = Sqlite.Database;

/**
 * Runs a task on a league file, which is made if need be, and is this process's alone meanwhile.
 * The lock is SQLite's own, which the system drops however the process ends.
 */
export async function withLeagueFile(
  file: string,
  game: string,
  task: (db: Database) => Promise<void>,
): Promise<void> {
  const isNew = !fs.existsSync(file);
  if (file === "" || file.endsWith(path.sep) || !(isNew || fs.statSync(file).isFile())) {
    throw new UsageError(`--file takes a file, which ${quote(file)} is not.`);
  }
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    // An absolute path, since SQLite gives names such as `:memory:` a meaning of its own.
    const db = new Sqlite(path.resolve(file), { timeout: 0 });
    try {
      prepare(db, file, game);
      await task(db).finally(() => isNew && removeIfEmpty(db));
    } finally {
      db.close();
    }
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    throw new CommandError(
      `${file} ${COMPLAINTS[error.code] ?? `can't be used: ${error.message}`}`,
    );
  }
}

/** Nothing is written until the file is known to be ours, of this game and of no newer format. */
function prepare(db: Database, file: string, game: string): void {
  db.pragma("locking_mode = exclusive");
  const first = (sql: string): unknown => db.prepare(sql).pluck().get();
  const isBlank = first("select count(*) from sqlite_schema") === 0;
  if (!isBlank && first("pragma application_id") !== APPLICATION_ID) {
    throw new CommandError(`${file} ${COMPLAINTS.SQLITE_NOTADB}`);
  }
  const format = isBlank ? 0 : Number(first("pragma user_version"));
  if (format > MIGRATIONS.length) {
    throw new CommandError(`${file} is from a newer version of botladder. Upgrade to open it.`);
  }
  const own = isBlank ? game : first("select id from game");
  if (own !== game) {
    throw new CommandError(`${file} is of the game ${own}, not of ${game}. Give another --file.`);
  }
  // No commit waits for the disk. A kill loses nothing, and a power cut only the last matches.
  db.pragma("journal_mode = wal");
  db.pragma("synchronous = normal");
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(format)) db.exec(migration);
    if (format === MIGRATIONS.length) return;
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
    if (isBlank) db.prepare("insert into game values (?)").run(game);
  }).exclusive();
}

/** A call that was refused should leave no file behind. */
function removeIfEmpty(db: Database): void {
  if (db.open && !db.prepare("select 1 from bots union all select 1 from matches").get())
    remove(db);
}

export function remove(db: Database): void {
  db.close();
  fs.rmSync(db.name);
}
