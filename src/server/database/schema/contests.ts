import { sql } from "drizzle-orm";
import {
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { League } from "@/engine";
import { players } from "./accounts";
import { createdAt, flag, id, idOf, time } from "./columns";
import { ladders, submissions } from "./ladders";

export const contests = sqliteTable("contests", {
  ladderId: idOf(ladders).primaryKey(),
  name: text().notNull(),
  description: text().notNull(),
  /** Null where anyone may take part. */
  joinCode: text(),
  startsAt: time().notNull(),
  endsAt: time().notNull(),
  /** When its standings were stored as `placings`: past the deadline, with every bot ranked. */
  recordedAt: time(),
  isArchived: flag(),
  /** Only its members and organisers know of it. */
  isPrivate: flag(),
  /** The most players in a team. At 1 there are no teams. */
  teamSize: integer().notNull().default(1),
});

/** An entry that is out of competition plays, but has no place and no mark. The last two don't play. */
export const ENTRY_STATUSES = [
  "competing",
  "out-of-competition",
  "withdrawn",
  "disqualified",
] as const;
export type EntryStatus = (typeof ENTRY_STATUSES)[number];

/** Who takes part in a contest: people, and their teams. Those with no `teamId` are its entrants. */
export const members = sqliteTable(
  "members",
  {
    ladderId: idOf(ladders).notNull(),
    playerId: idOf(players).notNull(),
    /** From a roster: a student number or an address, which only organisers see. */
    reference: text(),
    /** From a roster, in lower case. A provider that vouches for it can claim the account. */
    email: text(),
    status: text({ enum: ENTRY_STATUSES }).notNull().default("competing"),
    teamId: idOf(players),
  },
  (table) => [
    primaryKey({ columns: [table.ladderId, table.playerId] }),
    index("members_by_player").on(table.playerId),
    index("members_by_team").on(table.teamId),
    index("members_by_email").on(table.email),
  ],
);

export const invitations = sqliteTable(
  "invitations",
  { teamId: idOf(players).notNull(), playerId: idOf(players).notNull() },
  (table) => [primaryKey({ columns: [table.teamId, table.playerId] })],
);

/** Someone who has left a team, and may still read the versions that it had then. */
export const formerTeammates = sqliteTable(
  "former_teammates",
  {
    teamId: idOf(players).notNull(),
    playerId: idOf(players).notNull(),
    lastVersion: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.teamId, table.playerId] }),
    index("former_teammates_by_player").on(table.playerId),
  ],
);

export const announcements = sqliteTable(
  "announcements",
  { id: id(), ladderId: idOf(ladders).notNull(), text: text().notNull(), createdAt: createdAt() },
  (table) => [index("announcements_by_contest").on(table.ladderId)],
);

/** Why a member was off the ladder, and so has no rank. A barred entry is withdrawn or disqualified. */
export type Absence = "disabled" | "barred";

/** Where each member stood when a contest ended. The ids keep the order of their names then. */
export const placings = sqliteTable(
  "placings",
  {
    id: id(),
    ladderId: idOf(ladders).notNull(),
    playerId: idOf(players).notNull(),
    /** Null, with the league, for a member who had no working bot. */
    submissionId: idOf(submissions),
    league: text().$type<League>(),
    /** Null for a bot that rested. */
    rating: real(),
    absence: text().$type<Absence>(),
  },
  (table) => [
    uniqueIndex("placings_by_member").on(table.ladderId, table.playerId),
    index("absent_placings").on(table.ladderId).where(sql`absence is not null`),
  ],
);

export type Contest = typeof contests.$inferSelect;
