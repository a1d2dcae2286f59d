import { sql } from "drizzle-orm";
import { blob, index, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { LanguageId } from "@/runner/source";
import { counter, flag } from "./columns";

/** A query can use the index below only if it has this very condition. */
export const IS_DISCARDED = sql`is_discarded`;

export const sources = sqliteTable(
  "sources",
  {
    hash: text().primaryKey(),
    language: text().$type<LanguageId>().notNull(),
    entry: text().notNull(),
    /** Nobody has it any more, and its files are being deleted. */
    isDiscarded: flag(),
  },
  (table) => [index("discarded_sources").on(table.hash).where(IS_DISCARDED)],
);

export const sourceHash = () => text().references(() => sources.hash);

export const sourceFiles = sqliteTable(
  "source_files",
  {
    sourceHash: sourceHash().notNull(),
    path: text().notNull(),
    /** A file is its rows joined in this order. They can be of any size. */
    piece: counter(),
    content: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.sourceHash, table.path, table.piece] })],
);
