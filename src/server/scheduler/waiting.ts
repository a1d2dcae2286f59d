import {
  and,
  type Column,
  eq,
  gt,
  inArray,
  isNull,
  ne,
  notExists,
  type SQL,
  sql,
} from "drizzle-orm";
import { IS_TRUSTED } from "../accounts/players";
import type { Context } from "../context";
import { placeholder, prepared } from "../database/prepared";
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
import { languagesOfSources, type TaskRow, tasksOf } from "./needs";
import type { Task, TaskClass } from "./task";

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

/**
 * The next task of each kind for each submission, apart from those that workers have already. Where
 * machines differ, there is one for each set of languages, so that none waits for another's machine.
 */
export function allWaitingTasks(context: Context, running: Running): Task[] {
  const { builds, tests, matches, pairings } = READERS_OF_ALL(context);
  return tasksOf(
    context,
    [builds, tests, matches, pairings].flatMap((read) => read(running)),
  );
}

/** The same, for only the submission or the test that this task belongs to. */
export function waitingTasksLike(
  context: Context,
  running: Running,
  { id, submissionId }: Task,
): Task[] {
  const { builds, tests, matches, pairings } = READERS_OF_ONE(context);
  if (submissionId === undefined) return tasksOf(context, tests(running, id));
  return tasksOf(
    context,
    [builds, matches, pairings].flatMap((read) => read(running, submissionId)),
  );
}

type Running = ReadonlySet<Task>;
type ReadTasks = (running: Running, owner?: number) => TaskRow[];

/** Makes the condition that narrows a query, from the column that names a task's owner. */
type Scope = (owner: Column) => SQL | undefined;

const READERS_OF_ALL = prepared((context: Context) => readers(context, () => undefined));
const READERS_OF_ONE = prepared((context: Context) =>
  readers(context, (owner) => eq(owner, placeholder("owner"))),
);

function readers(
  context: Context,
  scope: Scope,
): Record<"builds" | "tests" | "matches" | "pairings", ReadTasks> {
  return {
    builds: waitingBuilds(context, scope),
    tests: waitingTests(context, scope),
    matches: waitingMatches(context, scope),
    pairings: waitingPairings(context, scope),
  };
}

function isNotRunning(id: Column): SQL {
  return sql`${id} not in (select value from json_each(${placeholder("running")}))`;
}

function runningIds(running: Running, kind: Task["kind"]): string {
  return JSON.stringify([...running].flatMap((task) => (task.kind === kind ? task.id : [])));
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

function waitingBuilds(context: Context, scope: Scope): ReadTasks {
  const isWaiting = and(
    inArray(submissions.stage, ["queued", "building"]),
    isNull(submissions.failure),
    isNotRunning(submissions.id),
    mayStart(context, submissions),
  );
  const query = context.db
    .select({
      id: submissions.id,
      playerId: submissions.playerId,
      ladderId: submissions.ladderId,
      submittedAt: submissions.createdAt,
      languages: languagesOfSources(context, sql`${submissions.sourceHash}`),
    })
    .from(submissions)
    .where(and(scope(submissions.id), isWaiting))
    .prepare();
  return (running, owner) =>
    query
      .all({ owner, running: runningIds(running, "build") })
      .map((row) => ({ ...row, kind: "build", class: "checks", submissionId: row.id }));
}

function waitingTests(context: Context, scope: Scope): ReadTasks {
  const isOpponent = sql`${submissions.id} in (select ${tests.opponentId} union select value from json_each(${tests.others}))`;
  const opponentMayRun = sql`not exists (
    select 1 from ${submissions}
    where ${isOpponent} and not (${mayRun(context, submissions.playerId)})
  )`;
  const languages = languagesOfSources(
    context,
    sql`select ${tests.sourceHash} union select ${submissions.sourceHash} from ${submissions} where ${isOpponent}`,
  );
  const isWaiting = and(
    IS_UNFINISHED,
    isNotRunning(tests.id),
    mayStart(context, tests),
    opponentMayRun,
  );
  const query = context.db
    .select({ id: tests.id, playerId: tests.playerId, ladderId: tests.ladderId, languages })
    .from(tests)
    .where(and(scope(tests.id), isWaiting))
    .prepare();
  return (running, owner) =>
    query
      .all({ owner, running: runningIds(running, "test") })
      .map((row) => ({ ...row, kind: "test", class: "tests" }));
}

function waitingMatches(context: Context, scope: Scope): ReadTasks {
  const barredSeats = context.db
    .select()
    .from(seats)
    .where(and(eq(seats.matchId, matches.id), sql`not (${mayRun(context, seats.playerId)})`));
  const isWaiting = and(
    eq(matches.status, "queued"),
    isNotRunning(matches.id),
    isUnpaused(matches.ladderId),
    notExists(barredSeats),
  );
  const languages = languagesOfSources(
    context,
    sql`select ${submissions.sourceHash} from ${seats}
      join ${submissions} on ${submissions.id} = ${seats.submissionId}
      where ${seats.matchId} = ${matches.id}`,
  ).as("languages");
  const first = {
    id: sql<number>`min(${matches.id})`,
    matchKind: matches.kind,
    ladderId: matches.ladderId,
    languages,
  };
  const query = context.db
    .select({
      ...first,
      submissionId: submissions.id,
      playerId: submissions.playerId,
      submittedAt: submissions.createdAt,
    })
    .from(matches)
    .innerJoin(submissions, eq(submissions.id, matches.challengerId))
    .where(and(scope(matches.challengerId), isWaiting))
    .groupBy(matches.challengerId, matches.kind, ...(context.machines ? [sql`${languages}`] : []))
    .orderBy(matches.challengerId, matches.kind, first.id)
    .prepare();
  return (running, owner) =>
    query
      .all({ owner, running: runningIds(running, "match") })
      .map(({ matchKind, ...row }) => ({ ...row, kind: "match", class: CLASSES[matchKind] }));
}

function waitingPairings(context: Context, scope: Scope): ReadTasks {
  const isOwed = and(eq(submissions.stage, "ranking"), gt(submissions.rankingOwed, 0));
  const query = context.db
    .select({
      id: submissions.id,
      playerId: players.id,
      ladderId: submissions.ladderId,
      houseGame: players.houseGame,
      languages: languagesOfSources(context, sql`${submissions.sourceHash}`),
    })
    .from(submissions)
    .innerJoin(players, eq(players.id, submissions.playerId))
    .where(and(scope(submissions.id), isOwed, mayStart(context, submissions)))
    // Among equals the first is served first. On a new site, this soon gives every game a replay.
    .orderBy(ne(submissions.league, "wood-2"), submissions.id)
    .prepare();
  return (_running, owner) =>
    query.all({ owner }).map(({ houseGame, ...row }) => ({
      ...row,
      kind: "pairing",
      class: houseGame ? "house" : "ranking",
      submissionId: row.id,
    }));
}

export function classOf(kind: MatchKind): TaskClass {
  return CLASSES[kind];
}
