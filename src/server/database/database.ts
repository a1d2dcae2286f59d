import path from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { messageOf } from "@/runner/errors";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { Refusal } from "../refusal";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

const MIGRATIONS = { migrationsFolder: path.join(PACKAGE_ROOT, "drizzle") };

/** `admin` commands write from a second process, hence the write-ahead log and the patience. */
export function openDatabase(file: string): Database {
  const client = new Sqlite(file, { timeout: 10_000 });
  try {
    client.pragma("journal_mode = WAL");
    // Or an erased source would stay in the file's free pages.
    client.pragma("secure_delete = ON");
  } catch (error) {
    client.close();
    throw new Refusal("unavailable", `Can't open ${file}: ${messageOf(error)}`);
  }
  return drizzle({ client, casing: "snake_case" });
}

export function appliedMigrations({ $client }: Database): number {
  const table = "__drizzle_migrations";
  if (!$client.prepare("select 1 from sqlite_master where name = ?").get(table)) return 0;
  return Number($client.prepare(`select count(*) from ${table}`).pluck().get());
}

export function needsMigration(db: Database): boolean {
  const missing = readMigrationFiles(MIGRATIONS).length - appliedMigrations(db);
  if (missing < 0) {
    throw new Refusal("unavailable", `${db.$client.name} was made by a newer botladder. Upgrade.`);
  }
  return missing > 0;
}

/** Only the holder of the data folder's lock may call this. */
export function migrateDatabase(db: Database): void {
  // A migration that rebuilds a table would trip over its children's keys, and the pragma has no
  // effect inside the migrator's transaction.
  db.$client.pragma("foreign_keys = OFF");
  migrate(db, MIGRATIONS);
  db.$client.pragma("foreign_keys = ON");
}

/** Runs synchronous work in one transaction that takes the write lock at its start. */
export function inTransaction<Result>(db: Database, work: () => Result): Result {
  return db.$client.transaction(work).immediate();
}

/** A row that a foreign key or an earlier step guarantees. */
export function existing<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new Error("A row that must exist is missing from the database");
  return row;
}

export function openToRead(file: string): Database {
  return drizzle({ client: new Sqlite(file, { readonly: true }), casing: "snake_case" });
}

/** What SQLite finds wrong with the file, and rows that refer to missing ones. */
export function damageIn({ $client }: Database): string[] {
  const flaws = $client.prepare<[], string>("pragma integrity_check").pluck().all();
  const orphans = $client
    .prepare<[], { table: string; parent: string }>("pragma foreign_key_check")
    .all();
  return [
    ...flaws.filter((flaw) => flaw !== "ok").map((flaw) => `The database is damaged: ${flaw}`),
    ...orphans.map(
      ({ table, parent }) => `A row of ${table} refers to a missing one of ${parent}.`,
    ),
  ];
}
