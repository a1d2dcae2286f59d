import { blob, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { LanguageId } from "@/runner/language-ids";

export const sources = sqliteTable("sources", {
  hash: text().primaryKey(),
  language: text().$type<LanguageId>().notNull(),
  entry: text().notNull(),
});

export const sourceHash = () => text().references(() => sources.hash);

export const sourceFiles = sqliteTable(
  "source_files",
  {
    sourceHash: sourceHash().notNull(),
    path: text().notNull(),
    content: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.sourceHash, table.path] })],
);
