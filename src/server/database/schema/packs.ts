import { blob, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt } from "./columns";

/** Every version of a game that an organiser has added. None is ever removed: replays name them. */
export const packs = sqliteTable(
  "packs",
  {
    game: text().notNull(),
    version: integer().notNull(),
    hash: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.game, table.version] })],
);

export const packFiles = sqliteTable(
  "pack_files",
  {
    packHash: text().notNull(),
    path: text().notNull(),
    content: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.packHash, table.path] })],
);
