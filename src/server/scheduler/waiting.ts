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
import {
  ladders,
  type MatchKind,
  matches,
  players,
  seats,
  submissions,
  tests,
} from "../database/schema";
import { IS_UNFINISHED } from "../workbench/tests";
import type { Task, TaskClass } from "./workload";

const CLASSES: Record<MatchKind, TaskClass> = {
  check: "checks",
  duel: "gates",
  trial: "gates",
  tournament: "events",
  final: "events",
  marks: "events",
  ranking: "ranking",
  comparison: "comparisons",
};

/** The next task of each kind for each submission, apart from those that workers have already. */
export function waitingTasks(context: Context): Task[] {
  const runningIds = (kind: Task["kind"]): number[] =>
    [...context.workload.running].filter((task) => task.kind === kind).map(({ id }) => id);
  return [
    ...waitingBuilds(context, runningIds("build")),
    ...waitingTests(context, runningIds("test")),
    ...waitingMatches(context, runningIds("match")),
    ...waitingPairings(context),
  ];
}

/** Without a sandbox, bots that were accepted when there was one wait for it to come back. */
function mayRun({ db, protection }: Context, playerId: Column): SQL {
  if (protection !== "trusted-only") return sql`1`;
  return sql`${playerId} in ${db.select({ id: players.id }).from(players).where(IS_TRUSTED)}`;
}

export function isUnpaused(ladderId: Column): SQL {
  return sql`${ladderId} not in (select ${ladders.id} from ${ladders} where ${ladders.isPaused})`;
}

function mayStart(context: Context, table: typeof submissions | typeof tests): SQL | undefined {
  return and(mayRun(context, table.playerId), isUnpaused(table.ladderId));
}

function waitingBuilds(context: Context, running: number[]): Task[] {
  const isWaiting = and(
    inArray(submissions.stage, ["queued", "building"]),
    isNull(submissions.failure),
    notInArray(submissions.id, running),
    mayStart(context, submissions),
  );
  return context.db
    .select({ id: submissions.id, playerId: submissions.playerId })
    .from(submissions)
    .where(isWaiting)
    .all()
    .map((row) => ({ ...row, kind: "build", class: "checks", submissionId: row.id }));
}

function waitingTests(context: Context, running: number[]): Task[] {
  const opponentMayRun = sql`not exists (
    select 1 from ${submissions}
    where ${submissions.id} = ${tests.opponentId} and not (${mayRun(context, submissions.playerId)})
  )`;
  return context.db
    .select({ id: tests.id, playerId: tests.playerId })
    .from(tests)
    .where(
      and(IS_UNFINISHED, notInArray(tests.id, running), mayStart(context, tests), opponentMayRun),
    )
    .all()
    .map((row) => ({ ...row, kind: "test", class: "tests" }));
}

function waitingMatches(context: Context, running: number[]): Task[] {
  const barredSeats = context.db
    .select()
    .from(seats)
    .where(and(eq(seats.matchId, matches.id), sql`not (${mayRun(context, seats.playerId)})`));
  const isWaiting = and(
    eq(matches.status, "queued"),
    notInArray(matches.id, running),
    isUnpaused(matches.ladderId),
    notExists(barredSeats),
  );
  const first = { id: sql<number>`min(${matches.id})`, matchKind: matches.kind };
  return context.db
    .select({ ...first, submissionId: submissions.id, playerId: submissions.playerId })
    .from(matches)
    .innerJoin(submissions, eq(submissions.id, matches.challengerId))
    .where(isWaiting)
    .groupBy(matches.challengerId, matches.kind)
    .all()
    .map(({ matchKind, ...row }) => ({ ...row, kind: "match", class: CLASSES[matchKind] }));
}

function waitingPairings(context: Context): Task[] {
  const isOwed = and(eq(submissions.stage, "ranking"), gt(submissions.rankingOwed, 0));
  return context.db
    .select({ id: submissions.id, playerId: players.id, houseGame: players.houseGame })
    .from(submissions)
    .innerJoin(players, eq(players.id, submissions.playerId))
    .where(and(isOwed, mayStart(context, submissions)))
    .all()
    .map(({ houseGame, ...row }) => ({
      ...row,
      kind: "pairing",
      class: houseGame ? "house" : "ranking",
      submissionId: row.id,
    }));
}

export function classOf(kind: MatchKind): TaskClass {
  return CLASSES[kind];
}
