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
import { counter, createdAt, flag, id, idOf, league, time } from "./columns";
import { sourceHash } from "./sources";

export const ladders = sqliteTable("ladders", {
  id: id(),
  /** A game's standing ladder has the game's id as its slug. */
  slug: text().notNull().unique(),
  game: text().notNull(),
  /** Null follows a built-in game's newest. Contests and packs keep theirs until they are moved. */
  rulesVersion: integer(),
  beta: real().notNull(),
  tau: real().notNull(),
  rankingMatches: integer().notNull(),
  allowsBronzeStart: flag(),

  frozenAt: time(),
  isPaused: flag(),
  /** On a standing ladder, it takes the game off the site's lists, and closes the ladder to new bots. */
  isHidden: flag(),
  /** Only a puzzle has one. The hidden seeds on which every bot is scored follow from it. */
  puzzleSeed: text(),
});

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
    ladderId: idOf(ladders).notNull(),
    /** Its entrant: a player, or a team. */
    playerId: idOf(players).notNull(),
    /** Which of a team's members sent it. */
    senderId: idOf(players),
    /** Counts the player's submissions to this ladder. */
    version: integer().notNull(),
    sourceHash: sourceHash().notNull(),
    league: league(),
    stage: text({ enum: STAGES }).notNull(),
    isBuilt: flag(),
    /** Its player has erased its source to make room, and `sourceHash` names a stand-in. */
    isErased: flag(),
    /** It is out of play only because its player is, and carries on when they return. */
    isSuspended: flag(),
    /** Ranking matches that it has yet to start. */
    rankingOwed: counter(),
    /** Why it is rejected or resting. Public. */
    message: text(),
    /** Private, since compilers quote the source. */
    buildLog: text(),
    /** What the compiler said of a source that it accepted. Private too. */
    buildWarnings: text(),
    /** The player's own name for a source of one file, which is used in both of those. */
    fileName: text(),
    /** Its player's working notes. They are as private as the source, and outlast its erasure. */
    name: text(),
    note: text(),
    /** Where it was when its ladder was frozen. Null for one that came later. */
    frozenLeague: text().$type<League>(),
    frozenStage: text({ enum: STAGES }),
    /** Set when its build has failed too often for reasons of ours. */
    failure: text(),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex("submissions_by_player").on(table.playerId, table.ladderId, table.version),
    index("submissions_by_source").on(table.sourceHash, table.playerId),
    index("submissions_by_stage").on(table.stage),
  ],
);

/** The leagues of a ladder. One that is not open yet opens at its time. */
export const ladderLeagues = sqliteTable(
  "ladder_leagues",
  {
    ladderId: idOf(ladders).notNull(),
    league: league(),
    bossId: idOf(submissions),
    isOpen: flag(),
    opensAt: time(),
  },
  (table) => [primaryKey({ columns: [table.ladderId, table.league] })],
);

/** A player's place on a ladder. It exists once one of their bots has become active. */
export const entries = sqliteTable(
  "entries",
  {
    playerId: idOf(players).notNull(),
    ladderId: idOf(ladders).notNull(),
    league: league(),
    activeId: idOf(submissions).notNull(),
    frozenActiveId: idOf(submissions),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.ladderId] })],
);

/** A freeze copies a ladder's live standings, and the public is shown the copy. */
export type Edition = "live" | "frozen";

/** A submission's rating and record in one league. */
export const standings = sqliteTable(
  "standings",
  {
    submissionId: idOf(submissions).notNull(),
    league: league(),
    ladderId: idOf(ladders).notNull(),
    edition: text().$type<Edition>().notNull().default("live"),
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
    primaryKey({ columns: [table.submissionId, table.league, table.edition] }),
    index("standings_by_rating").on(
      table.ladderId,
      table.league,
      table.edition,
      table.isCurrent,
      table.isBoss,
      table.rating,
      table.submissionId,
    ),
    index("standings_by_skill").on(
      table.ladderId,
      table.league,
      table.edition,
      table.isCurrent,
      table.mu,
    ),
  ],
);

/** In a trial, a game passed counts as a win and a game failed as a loss. */
export interface GateScore {
  verdict: "open" | "passed" | "failed";
  wins: number;
  draws: number;
  losses: number;
}

export type Ladder = typeof ladders.$inferSelect;
export type Submission = typeof submissions.$inferSelect;
export type Standing = typeof standings.$inferSelect;
