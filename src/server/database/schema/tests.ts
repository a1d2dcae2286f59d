import { blob, index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Outcome } from "@/engine";
import { players } from "./accounts";
import { createdAt, id, idOf, league } from "./columns";
import { ladders, submissions } from "./ladders";
import { sourceHash } from "./sources";

export const UNFINISHED_TEST_STATUSES = ["queued", "building", "playing"] as const;
const TEST_STATUSES = [...UNFINISHED_TEST_STATUSES, "played", "rejected", "failed"] as const;

/**
 * A player's private trial of a draft. It has a table of its own, so that no list of matches can
 * show one and no rating can count one.
 */
export const tests = sqliteTable(
  "tests",
  {
    id: id(),
    ladderId: idOf(ladders).notNull(),
    playerId: idOf(players).notNull(),
    sourceHash: sourceHash().notNull(),
    /** Null for a solo game, and where the draft meets only copies of itself. */
    opponentId: idOf(submissions),
    league: league(),
    seed: text().notNull(),
    seat: integer().notNull(),
    /** The submissions in the seats after the opponent's, with null for a copy of the draft. */
    others: text({ mode: "json" }).$type<(number | null)[]>().notNull().default([]),
    status: text({ enum: TEST_STATUSES }).notNull(),
    buildLog: text(),
    buildWarnings: text(),
    fileName: text(),
    outcome: text({ mode: "json" }).$type<Outcome>(),
    createdAt: createdAt(),
  },
  (table) => [
    index("tests_by_source").on(table.sourceHash, table.playerId),
    index("tests_by_status").on(table.status),
    index("tests_by_player").on(table.playerId, table.ladderId),
  ],
);

export const testReplays = sqliteTable("test_replays", {
  testId: integer()
    .primaryKey()
    .references(() => tests.id, { onDelete: "cascade" }),
  data: blob({ mode: "buffer" }).notNull(),
  /** By seat. It is null for a bot that is not the player's own. */
  stderr: blob({ mode: "buffer" }).notNull(),
});

export type Test = typeof tests.$inferSelect;
