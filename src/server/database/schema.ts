import { sql } from "drizzle-orm";
import {
  blob,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { League, Outcome } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";

const id = () => integer().primaryKey({ autoIncrement: true });
const flag = () => integer({ mode: "boolean" }).notNull().default(false);
const counter = () => integer().notNull().default(0);
const time = () => integer({ mode: "timestamp_ms" });
const createdAt = () =>
  time()
    .notNull()
    .$defaultFn(() => new Date());
const league = () => text().$type<League>().notNull();
const playerId = () => integer().references(() => players.id);
const ladderId = () => integer().references(() => ladders.id);
const submissionId = () => integer().references(() => submissions.id);
const matchId = () => integer().references(() => matches.id);
const sourceHash = () => text().references(() => sources.hash);

export const players = sqliteTable(
  "players",
  {
    id: id(),
    name: text().notNull(),
    /** The name as it is compared and searched. */
    nameKey: text().notNull(),
    /** For a boss or house bot, the game that it ships with. */
    houseGame: text(),
    passwordHash: text(),
    isOrganiser: flag(),
    /** Sessions carry this number, so raising it ends them all. */
    epoch: counter(),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex("players_by_name").on(table.nameKey).where(sql`house_game is null`),
    uniqueIndex("house_players").on(table.houseGame, table.name),
  ],
);

export const apiTokens = sqliteTable(
  "api_tokens",
  {
    id: id(),
    playerId: playerId().notNull(),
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
  playerId: playerId(),
  expiresAt: time().notNull(),
});

export const settings = sqliteTable("settings", {
  name: text().$type<"site-url">().primaryKey(),
  value: text().notNull(),
});

export const sources = sqliteTable("sources", {
  hash: text().primaryKey(),
  language: text().$type<LanguageId>().notNull(),
  entry: text().notNull(),
});

export const sourceFiles = sqliteTable(
  "source_files",
  {
    sourceHash: sourceHash().notNull(),
    path: text().notNull(),
    content: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.sourceHash, table.path] })],
);

export const ladders = sqliteTable("ladders", {
  id: id(),
  /** A game's standing ladder has the game's id as its slug. */
  slug: text().notNull().unique(),
  game: text().notNull(),
  beta: real().notNull(),
  tau: real().notNull(),
  rankingMatches: integer().notNull(),
  allowsBronzeStart: flag(),
  startsAt: time(),
  endsAt: time(),
});

/** The leagues that are open on a ladder. */
export const ladderLeagues = sqliteTable(
  "ladder_leagues",
  { ladderId: ladderId().notNull(), league: league(), bossId: submissionId() },
  (table) => [primaryKey({ columns: [table.ladderId, table.league] })],
);

export const STAGES = [
  "queued",
  "building",
  "checking",
  "gate",
  "ranking",
  "ranked",
  "resting",
  "rejected",
  "replaced",
] as const;
export type Stage = (typeof STAGES)[number];

export const submissions = sqliteTable(
  "submissions",
  {
    id: id(),
    ladderId: ladderId().notNull(),
    playerId: playerId().notNull(),
    /** Counts the player's submissions to this ladder. */
    version: integer().notNull(),
    sourceHash: sourceHash().notNull(),
    league: league(),
    stage: text({ enum: STAGES }).notNull(),
    /** Ranking matches that it has yet to start. */
    rankingOwed: counter(),
    /** Why it is rejected or resting. Public. */
    message: text(),
    /** Private, since compilers quote the source. */
    buildLog: text(),
    /** Set when its build has failed too often for reasons of ours. */
    failure: text(),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex("submissions_by_player").on(table.playerId, table.ladderId, table.version),
    index("submissions_by_stage").on(table.stage),
  ],
);

/** A player's place on a ladder. It exists once one of their bots has become active. */
export const entries = sqliteTable(
  "entries",
  {
    playerId: playerId().notNull(),
    ladderId: ladderId().notNull(),
    league: league(),
    activeId: submissionId().notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.ladderId] })],
);

/** A submission's rating and record in one league. */
export const standings = sqliteTable(
  "standings",
  {
    submissionId: submissionId().notNull(),
    league: league(),
    ladderId: ladderId().notNull(),
    /** False once the bot has left the league, by promotion or by being replaced. */
    isCurrent: flag(),
    isBoss: flag(),
    mu: real().notNull(),
    sigma: real().notNull(),
    /** mu − 3 sigma, stored so that an index can order the board. */
    rating: real().notNull(),
    wins: counter(),
    draws: counter(),
    losses: counter(),
    /** Null for a bot that faces no gate here. */
    gate: text({ mode: "json" }).$type<GateScore>(),
  },
  (table) => [
    primaryKey({ columns: [table.submissionId, table.league] }),
    index("standings_by_rating").on(
      table.ladderId,
      table.league,
      table.isCurrent,
      table.isBoss,
      table.rating,
      table.submissionId,
    ),
    index("standings_by_skill").on(table.ladderId, table.league, table.isCurrent, table.mu),
  ],
);

/** In a trial, a game passed counts as a win and a game failed as a loss. */
export interface GateScore {
  verdict: "open" | "passed" | "failed";
  wins: number;
  draws: number;
  losses: number;
}

export const MATCH_KINDS = ["check", "duel", "trial", "ranking"] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

export const matches = sqliteTable(
  "matches",
  {
    id: id(),
    ladderId: ladderId().notNull(),
    league: league(),
    kind: text({ enum: MATCH_KINDS }).notNull(),
    /** The submission on whose behalf the match is played. */
    challengerId: submissionId().notNull(),
    challengerSeat: integer().notNull(),
    seed: text().notNull(),
    /** A match stays `queued` while a worker has it, so a restart simply hands it out again. */
    status: text().$type<"queued" | "played" | "cancelled" | "failed">().notNull(),
    /** What went wrong on our side, for a match that has `failed`. */
    failure: text(),
    outcome: text({ mode: "json" }).$type<Outcome>(),
    turns: integer(),
    /** The order in which results were rated. Null for an unrated match. */
    sequence: integer().unique(),
    playedAt: time(),
  },
  (table) => [
    index("matches_by_status").on(table.status, table.challengerId),
    index("matches_by_challenger").on(table.challengerId, table.league, table.kind),
    index("matches_by_ladder").on(table.ladderId, table.status),
    index("matches_by_league").on(table.ladderId, table.league, table.status),
  ],
);

export const seats = sqliteTable(
  "seats",
  {
    matchId: matchId().notNull(),
    seat: integer().notNull(),
    submissionId: submissionId().notNull(),
    playerId: playerId().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.seat] }),
    index("seats_by_submission").on(table.submissionId, table.matchId),
    index("seats_by_player").on(table.playerId, table.matchId),
  ],
);

/** Replays and stderr are Brotli-compressed JSON, kept apart so that match lists stay small. */
export const replays = sqliteTable("replays", {
  matchId: matchId().primaryKey(),
  data: blob({ mode: "buffer" }).notNull(),
});

export const stderrLogs = sqliteTable(
  "stderr_logs",
  {
    matchId: matchId().notNull(),
    seat: integer().notNull(),
    data: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.seat] })],
);

export type Player = typeof players.$inferSelect;
export type Ladder = typeof ladders.$inferSelect;
export type Submission = typeof submissions.$inferSelect;
export type Standing = typeof standings.$inferSelect;
export type Match = typeof matches.$inferSelect;
