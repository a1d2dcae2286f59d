import { index, integer, primaryKey, sqliteTable } from "drizzle-orm/sqlite-core";
import { players } from "./accounts";
import { idOf } from "./columns";
import { sourceHash } from "./sources";

/** A source that counts against a player's quota, however many of their versions and tests have it. */
export const holdings = sqliteTable(
  "holdings",
  {
    playerId: idOf(players).notNull(),
    sourceHash: sourceHash().notNull(),
    bytes: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.sourceHash] }),
    // Or each deletion of a source would read the whole table, to check its foreign key.
    index("holdings_by_source").on(table.sourceHash),
  ],
);

/** The sum of a player's holdings, stored so that an index can say who stores most. */
export const storageTotals = sqliteTable(
  "storage_totals",
  {
    playerId: idOf(players).primaryKey(),
    bytes: integer().notNull(),
  },
  (table) => [index("storage_totals_by_bytes").on(table.bytes)],
);
