import { sql } from "drizzle-orm";
import { index, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { createdAt, flag, id, idOf } from "./columns";

/** A query can use the index of teams' names only if it has this very condition. */
export const IS_TEAM = sql`is_team`;

/** Whoever a bot can belong to: a person, a team or a house bot. Only a person signs in. */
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
    /** A team plays in one contest, and its state and trust follow from its members'. */
    isTeam: flag(),
    passwordHash: text(),
    isOrganiser: flag(),
    state: text().$type<"active" | "disabled" | "deleted">().notNull().default("active"),
    /** A roster made the account, and nobody has signed in to it. A lost link can be issued again. */
    isUnclaimed: flag(),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex("players_by_name").on(table.nameKey).where(sql`house_game is null and not is_team`),
    uniqueIndex("house_players").on(table.houseGame, table.name).where(sql`not is_copy`),
    index("teams_by_name").on(table.nameKey).where(IS_TEAM),
    index("bots_by_name").on(table.nameKey).where(sql`house_game is not null`),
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

/** A browser that is signed in. Its cookie names a row here, and is worthless without it. */
export const sessions = sqliteTable(
  "sessions",
  {
    id: text().primaryKey(),
    playerId: idOf(players).notNull(),
    /** The browser and its system, in a few words. */
    device: text().notNull(),
    createdAt: createdAt(),
    lastSeenAt: createdAt(),
  },
  (table) => [index("sessions_by_player").on(table.playerId)],
);

/** A person's account at an OpenID provider. */
export const identities = sqliteTable(
  "identities",
  {
    issuer: text().notNull(),
    subject: text().notNull(),
    playerId: idOf(players).notNull(),
    /** The address that the provider last vouched for, in lower case. */
    email: text(),
  },
  (table) => [
    primaryKey({ columns: [table.issuer, table.subject] }),
    uniqueIndex("identities_by_player").on(table.playerId, table.issuer),
    index("identities_by_email").on(table.email),
  ],
);

export const settings = sqliteTable("settings", {
  name: text()
    .$type<
      | "site-url"
      | "registration"
      | "audience"
      | "stderr-days"
      | "test-days"
      | "worker-languages"
      | "quota-megabytes"
    >()
    .primaryKey(),
  value: text().notNull(),
});

export type Player = typeof players.$inferSelect;
