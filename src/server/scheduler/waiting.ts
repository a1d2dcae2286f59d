import {
  and,
  type Column,
  eq,
  gt,
  inArray,
  isNull,
  notExists,
  notInArray,
  type SQL,
  sql,
} from "drizzle-orm";
import { IS_TRUSTED } from "../accounts/players";
import type { Context } from "../context";
import { type MatchKind, matches, players, seats, submissions } from "../database/schema";

/** Something for a worker to do. A `pairing` is a ranking match whose opponent is not chosen yet. */
export interface Task {
  kind: "build" | "match" | "pairing";
  /** The match's id, or else the submission's. */
  id: number;
  playerId: number;
  /** Lower goes first. */
  priority: number;
}

/** Whoever is waiting to hear whether their bot works comes first, and house bots last. */
const PRIORITIES: Record<MatchKind | "build" | "house", number> = {
  build: 0,
  check: 0,
  duel: 1,
  trial: 1,
  ranking: 2,
  house: 3,
};

/** The next task of each submission that has one, apart from those that workers have already. */
export function waitingTasks(context: Context, running: Iterable<Task>): Task[] {
  const runningIds = (kind: Task["kind"]): number[] =>
    [...running].filter((task) => task.kind === kind).map(({ id }) => id);
  return [
    ...waitingBuilds(context, runningIds("build")),
    ...waitingMatches(context, runningIds("match")),
    ...waitingPairings(context),
  ];
}

/** Without a sandbox, bots that were accepted when there was one wait for it to come back. */
function mayRun({ db, protection }: Context, playerId: Column): SQL {
  if (protection !== "trusted-only") return sql`1`;
  return sql`${playerId} in ${db.select({ id: players.id }).from(players).where(IS_TRUSTED)}`;
}

function waitingBuilds(context: Context, running: number[]): Task[] {
  const isWaiting = and(
    inArray(submissions.stage, ["queued", "building"]),
    isNull(submissions.failure),
    notInArray(submissions.id, running),
    mayRun(context, submissions.playerId),
  );
  return context.db
    .select({ id: submissions.id, playerId: submissions.playerId })
    .from(submissions)
    .where(isWaiting)
    .all()
    .map((row) => ({ ...row, kind: "build", priority: PRIORITIES.build }));
}

function waitingMatches(context: Context, running: number[]): Task[] {
  const barredSeats = context.db
    .select()
    .from(seats)
    .where(and(eq(seats.matchId, matches.id), sql`not (${mayRun(context, seats.playerId)})`));
  // Beside min(), SQLite takes the other columns from the row that has the minimum.
  const first = { id: sql<number>`min(${matches.id})`, matchKind: matches.kind };
  return context.db
    .select({ ...first, playerId: submissions.playerId })
    .from(matches)
    .innerJoin(submissions, eq(submissions.id, matches.challengerId))
    .where(
      and(eq(matches.status, "queued"), notInArray(matches.id, running), notExists(barredSeats)),
    )
    .groupBy(matches.challengerId)
    .all()
    .map(({ matchKind, ...row }) => ({ ...row, kind: "match", priority: PRIORITIES[matchKind] }));
}

function waitingPairings(context: Context): Task[] {
  const isOwed = and(eq(submissions.stage, "ranking"), gt(submissions.rankingOwed, 0));
  return context.db
    .select({ id: submissions.id, playerId: players.id, houseGame: players.houseGame })
    .from(submissions)
    .innerJoin(players, eq(players.id, submissions.playerId))
    .where(and(isOwed, mayRun(context, submissions.playerId)))
    .all()
    .map(({ houseGame, ...row }) => ({
      ...row,
      kind: "pairing",
      priority: houseGame ? PRIORITIES.house : PRIORITIES.ranking,
    }));
}
