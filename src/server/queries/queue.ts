import { and, count, eq, inArray, isNotNull } from "drizzle-orm";
import { sum } from "@/engine";
import { type PublicPlayer, publicPlayerById } from "../accounts/players";
import type { Context } from "../context";
import { existing } from "../database/database";
import {
  ladders,
  matches,
  players,
  type Series,
  series,
  submissions,
  tests,
} from "../database/schema";
import { TASK_CLASSES, type Task, type TaskClass } from "../scheduler/task";
import { classOf, isUnpaused } from "../scheduler/waiting";
import { plannedMatches } from "../series/series";
import { BUSY_STAGES } from "../submissions/records";
import { IS_UNFINISHED } from "../workbench/tests";
import type { QueryContext } from "./context";

/** How many tasks are in line before a submission's or a test's next one. */
export function jobsAheadOf(
  { workload }: QueryContext,
  what: "submission" | "test",
  id: number,
): number | null {
  const isItsOwn = (task: Task): boolean =>
    what === "test" ? task.kind === "test" && task.id === id : task.submissionId === id;
  if ([...workload.running].some(isItsOwn)) return 0;
  const ahead = workload.tasksAheadOf(isItsOwn);
  return ahead === undefined ? null : ahead + workload.running.size;
}

export interface QueueReport {
  workers: number;
  /** The jobs that workers are playing, or have ready to play next. */
  running: { kind: Task["kind"]; id: number; class: TaskClass; player: PublicPlayer }[];
  /** Jobs still to do, with those that submissions and finals are expected to need. */
  backlog: { class: TaskClass; jobs: number }[];
  meanJobMs: number;
  /** Null with no workers. Paused ladders are left out. */
  secondsToEmpty: number | null;
}

/** Roughly what a bot plays at gates: most duels are lopsided, and most bots meet one or two. */
const TYPICAL_GATE_MATCHES = 30;

type Load = [TaskClass, number];

export function queueReport(context: QueryContext): QueueReport {
  const { workers, running, meanJobMs } = context.workload;
  const loads = [...queuedLoads(context), ...submissionLoads(context), ...seriesLoads(context)];
  const backlog = TASK_CLASSES.map((name) => ({
    class: name,
    jobs: sum(loads.map(([own, jobs]) => (own === name ? jobs : 0))),
  }));
  const workMs = sum(backlog.map(({ jobs }) => jobs)) * meanJobMs;
  return {
    workers,
    running: [...running].map(({ kind, id, playerId, class: name }) => {
      return {
        kind,
        id,
        class: name,
        player: publicPlayerById(context, playerId),
      };
    }),
    backlog,
    meanJobMs,
    secondsToEmpty: workers > 0 ? Math.ceil(workMs / workers / 1000) : null,
  };
}

function queuedLoads({ db }: Context): Load[] {
  const queued = db
    .select({ kind: matches.kind, jobs: count() })
    .from(matches)
    .where(and(eq(matches.status, "queued"), isUnpaused(matches.ladderId)))
    .groupBy(matches.kind)
    .all();
  const drafts = db
    .select({ jobs: count() })
    .from(tests)
    .where(and(IS_UNFINISHED, isUnpaused(tests.ladderId)));
  return [
    ...queued.map(({ kind, jobs }): Load => [classOf(kind), jobs]),
    ["tests", existing(drafts.get()).jobs],
  ];
}

function submissionLoads({ db }: Context): Load[] {
  return db
    .select({
      stage: submissions.stage,
      owed: submissions.rankingOwed,
      due: ladders.rankingMatches,
      house: players.houseGame,
    })
    .from(submissions)
    .innerJoin(ladders, eq(ladders.id, submissions.ladderId))
    .innerJoin(players, eq(players.id, submissions.playerId))
    .where(and(inArray(submissions.stage, BUSY_STAGES), eq(ladders.isPaused, false)))
    .all()
    .flatMap(({ stage, owed, due, house }): Load[] => {
      if (stage === "ranking") return [[house ? "house" : "ranking", owed]];
      const isUnbuilt = stage === "queued" || stage === "building";
      const gates = stage === "gate" ? TYPICAL_GATE_MATCHES / 2 : TYPICAL_GATE_MATCHES;
      return [
        ["checks", isUnbuilt ? 2 : 0],
        ["gates", gates],
        ["ranking", due],
      ];
    });
}

/** The rounds of finals and marks that are not queued yet. Other series can't tell their length. */
function seriesLoads({ db }: Context): Load[] {
  const isQueued = and(eq(matches.status, "queued"), isNotNull(matches.seriesId));
  const queued = db
    .select({ id: matches.seriesId, jobs: count() })
    .from(matches)
    .where(isQueued)
    .groupBy(matches.seriesId)
    .all();
  const unqueued = (row: Series): number =>
    plannedMatches(row) -
    (row.summary?.played ?? 0) -
    (queued.find(({ id }) => id === row.id)?.jobs ?? 0);
  return db
    .select()
    .from(series)
    .where(and(eq(series.status, "running"), isUnpaused(series.ladderId)))
    .all()
    .map((row) => ["events", Math.max(0, unqueued(row))]);
}
