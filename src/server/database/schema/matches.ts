import { blob, index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { FaultKind, Outcome } from "@/engine";
import type { GameResult } from "@/ranking";
import { players } from "./accounts";
import { createdAt, flag, id, idOf, league, time } from "./columns";
import { ladders, submissions } from "./ladders";
import type { SeriesPlan, SeriesSummary, Slot } from "./plans";

export const MATCH_KINDS = [
  "check",
  "duel",
  "trial",
  "ranking",
  "comparison",
  "tournament",
  "final",
  "marks",
] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

/** A win or a loss by forfeit, or a match that counts for nobody. */
export type Ruling = "win" | "loss" | "void";

/**
 * Matches between fixed bots, outside the ratings, played in rounds. Each round is planned from
 * the results of those before it, and from nothing else.
 */
export const series = sqliteTable(
  "series",
  {
    id: id(),
    ladderId: idOf(ladders).notNull(),
    league: league(),
    ownerId: idOf(players).notNull(),
    kind: text().$type<SeriesPlan["kind"]>().notNull(),
    plan: text({ mode: "json" }).$type<SeriesPlan>().notNull(),
    /** Submissions, in the order by which the plan and the matches' slots know them. */
    entrants: text({ mode: "json" }).$type<number[]>().notNull(),
    /** Every match's seed follows from this one. */
    seed: text().notNull(),
    /** One that is `waiting` has no entrants yet: they are chosen once its ladder has settled. */
    status: text().$type<"waiting" | "running" | "over">().notNull(),
    /** What the matches so far come to. */
    summary: text({ mode: "json" }).$type<SeriesSummary>(),
    createdAt: createdAt(),
    endedAt: time(),
  },
  (table) => [
    index("series_by_owner").on(table.ownerId),
    index("series_by_ladder").on(table.ladderId, table.kind),
    index("series_by_state").on(table.status),
  ],
);

export const matches = sqliteTable(
  "matches",
  {
    id: id(),
    ladderId: idOf(ladders).notNull(),
    league: league(),
    kind: text({ enum: MATCH_KINDS }).notNull(),
    /** The submission on whose behalf the match is played. */
    challengerId: idOf(submissions).notNull(),
    challengerSeat: integer().notNull(),
    /** Set where a match of three seats or more is there to judge the challenger against one other. */
    rivalSeat: integer(),
    seed: text().notNull(),
    /**
     * A match stays `queued` while a worker has it, so a restart simply hands it out again. One that
     * is `ruled` was settled without play, and has no replay.
     */
    status: text().$type<"queued" | "played" | "cancelled" | "failed" | "ruled">().notNull(),
    /** How a `ruled` match counts for its challenger. */
    ruling: text().$type<Ruling>(),
    /** What went wrong on our side, for a match that has `failed`. */
    failure: text(),
    outcome: text({ mode: "json" }).$type<Outcome>(),
    turns: integer(),
    /** The order in which results were rated. Null for an unrated match. */
    sequence: integer().unique(),
    playedAt: time(),
    /** Played during a freeze, and so seen only by its players and organisers until that ends. */
    isSealed: flag(),
    /** Played on one of a puzzle's hidden seeds, and so seen only by organisers. */
    isSecret: flag(),
    seriesId: idOf(series),
    slot: text({ mode: "json" }).$type<Slot>(),
  },
  (table) => [
    index("matches_by_status").on(table.status, table.challengerId),
    index("matches_by_challenger").on(table.challengerId, table.league, table.kind),
    index("matches_by_series").on(table.seriesId, table.status),
    index("matches_by_ladder").on(table.ladderId, table.status),
    index("matches_by_league").on(table.ladderId, table.league, table.status),
  ],
);

export const seats = sqliteTable(
  "seats",
  {
    matchId: idOf(matches).notNull(),
    seat: integer().notNull(),
    submissionId: idOf(submissions).notNull(),
    playerId: idOf(players).notNull(),
    /** It only makes up the numbers, and the match does not count for it. */
    isFiller: flag(),
    /** These repeat the outcome so that lists can be filtered. Of solo games, only a trial has a result. */
    result: text().$type<GameResult>(),
    rank: integer(),
    fault: text().$type<FaultKind>(),
    /** The bot's rating after this match, if it was rated. */
    rating: real(),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.seat] }),
    index("seats_by_submission").on(table.submissionId, table.matchId),
    index("seats_by_player").on(table.playerId, table.matchId),
  ],
);

/** Replays and stderr are Brotli-compressed JSON, kept apart so that match lists stay small. */
export const replays = sqliteTable("replays", {
  matchId: idOf(matches).primaryKey(),
  data: blob({ mode: "buffer" }).notNull(),
});

export const stderrLogs = sqliteTable(
  "stderr_logs",
  {
    matchId: idOf(matches).notNull(),
    seat: integer().notNull(),
    data: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.seat] })],
);

export type Match = typeof matches.$inferSelect;
export type Series = typeof series.$inferSelect;
