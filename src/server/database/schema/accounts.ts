import { sql } from "drizzle-orm";
import { index, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { counter, createdAt, flag, id, idOf, time } from "./columns";

export const players = sqliteTable(
  "players",
  {
    id: id(),
    name: text().notNull(),
    /** The name as it is compared and searched. */
    nameKey: text().notNull(),
    /** For a boss or house bot, the game that it ships with. */
    houseGame: text(),
    /** Marks a boss that was copied from a player's bot, and so is trusted no more than they are. */
    isCopy: flag(),
    passwordHash: text(),
    isOrganiser: flag(),
    state: text().$type<"active" | "disabled" | "deleted">().notNull().default("active"),
    /** Sessions carry this number, so raising it ends them all. */
    epoch: counter(),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex("players_by_name").on(table.nameKey).where(sql`house_game is null`),
    uniqueIndex("house_players").on(table.houseGame, table.name).where(sql`not is_copy`),
  ],
);

export const apiTokens = sqliteTable(
  "api_tokens",
  {
    id: id(),
    playerId: idOf(players).notNull(),
    name: text().notNull(),
    hash: text().notNull().unique(),
    createdAt: createdAt(),
  },
  (table) => [index("api_tokens_by_player").on(table.playerId)],
);

/** One-time links. A row is deleted when it is used. */
export const links = sqliteTable("links", {
  hash: text().primaryKey(),
  purpose: text().$type<"sign-in" | "organiser">().notNull(),
  playerId: idOf(players),
  expiresAt: time().notNull(),
});

export const settings = sqliteTable("settings", {
  name: text().$type<"site-url" | "registration" | "stderr-days" | "test-days">().primaryKey(),
  value: text().notNull(),
});

/** What organisers have done. Players are named by id, so that a deleted name leaves no trace. */
export const actions = sqliteTable("actions", {
  id: id(),
  organiserId: idOf(players).notNull(),
  /** It follows the organiser's name, and the subject's name, if there is one, follows it. */
  text: text().notNull(),
  subjectId: idOf(players),
  createdAt: createdAt(),
});

export type Player = typeof players.$inferSelect;
