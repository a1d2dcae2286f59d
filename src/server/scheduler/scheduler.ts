import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { type JobResult, NO_MACHINE, type Queue } from "@/queue/queue";
import { watchingForSlow } from "@/queue/slow-builds";
import { messageOf } from "@/runner/errors";
import type { BuildResult, MatchJob, MatchResult } from "@/runner/jobs";
import type { SourceProgram } from "@/runner/source";
import type { Context } from "../context";
import { existing } from "../database/database";
import { isDiskFull, tellsOfFullDisk } from "../full-disk";
import { startRankingMatch } from "../ladder/pairing";
import { recordBuild, recordMatch } from "../ladder/results";
import { seatsOf } from "../matches/records";
import { buildWords } from "../submissions/build-words";
import { updateSubmission } from "../submissions/records";
import { failTest, findTest, recordTest, updateTest } from "../workbench/tests";
import { giveUpOnBuild, giveUpOnMatch, giveUpOnTask } from "./failures";
import { matchJob, programOfSource, programOfSubmission, testJob } from "./jobs";
import { matchHasMachine } from "./needs";
import type { Task } from "./task";
import type { Workload } from "./workload";

const MOST_ATTEMPTS = 3;
const RETRY_DELAY_MS = 500;

/** While the disk is full, work rests for as long as it has been, within these bounds. */
const REST_MS = { least: 1000, most: 30_000 };

/** Ends a task with nothing stored, so that it is still waiting in the database. */
class Postponed extends Error {}

/** Keeps the workers fed from the database. It holds nothing that a restart would miss. */
export class Scheduler {
  private nextLook: NodeJS.Immediate | undefined;
  private state: "running" | "draining" | "stopped" = "running";
  private readonly underWay = new Set<Promise<number>>();
  private fullSince: number | undefined;
  private isResting = false;

  constructor(
    private readonly context: Context,
    private readonly queue: Queue,
    private readonly workload: Workload,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.context.events.on("work", () => {
      this.workload.cache.forget();
      this.wake();
    });
    this.wake();
  }

  /** Hands out nothing more, and waits for the jobs that have begun. */
  async drain(): Promise<void> {
    if (this.state === "running") this.state = "draining";
    this.queue.drain();
    await Promise.allSettled(this.underWay);
  }

  /** Results that arrive later are dropped. Their jobs are still queued at the next start. */
  stop(): void {
    this.state = "stopped";
  }

  private wake(): void {
    this.nextLook ??= setImmediate(() => {
      this.nextLook = undefined;
      try {
        if (this.state === "running" && !this.isResting) this.fill();
      } catch (error) {
        if (!isDiskFull(error)) throw error;
        void this.wakeAfterRest(error);
      }
    });
  }

  private async wakeAfterRest(error: unknown): Promise<void> {
    this.isResting = true;
    await this.restForRoom(error);
    this.isResting = false;
    this.wake();
  }

  private fill(): void {
    const { workload, context } = this;
    for (let task = workload.next(context); task; task = workload.next(context)) this.handOut(task);
  }

  private handOut(task: Task): void {
    if (task.kind !== "pairing") {
      void this.run(task);
      return;
    }
    try {
      const id = startRankingMatch(this.context, task.id);
      if (id && matchHasMachine(this.context, id)) void this.run({ ...task, kind: "match", id });
    } catch (error) {
      this.giveUp(task, error);
    }
  }

  /** An error of ours fails its own task, and the server carries on. Others pass through. */
  private giveUp(task: Task, error: unknown): void {
    if (error instanceof Postponed || isDiskFull(error)) throw error;
    this.log.error({ err: error, task }, "A task met an error in the server");
    giveUpOnTask(this.context, task, `The server met an error: ${messageOf(error)}`);
  }

  private async run(task: Task): Promise<void> {
    const { workload } = this;
    workload.begin(task);
    const performing = this.perform(task).catch((error: unknown) => {
      this.giveUp(task, error);
      return 0;
    });
    this.underWay.add(performing);
    let cpuMs = 0;
    try {
      cpuMs = await performing;
      this.fullSince = undefined;
    } catch (error) {
      if (!(error instanceof Postponed || isDiskFull(error))) throw error;
      // The task keeps its place while it rests, or it would be handed out again at once.
      if (this.state === "running" && messageOf(error) !== NO_MACHINE)
        await this.restForRoom(error);
    }
    this.underWay.delete(performing);
    workload.end(task, cpuMs);
    this.wake();
  }

  private async restForRoom(error: unknown): Promise<void> {
    this.fullSince ??= performance.now();
    const ms = Math.min(REST_MS.most, Math.max(REST_MS.least, performance.now() - this.fullSince));
    this.log.error(
      { cause: messageOf(error) },
      "A disk is full, so a job will be done again later",
    );
    await sleep(ms, undefined, { ref: false });
  }

  /** Gives the processor time that the task took. */
  private perform(task: Task): Promise<number> {
    if (task.kind === "build") return this.buildSubmission(task);
    return task.kind === "test" ? this.playTest(task) : this.playMatch(task);
  }

  private async buildSubmission(task: Task): Promise<number> {
    const { context } = this;
    const { id } = task;
    updateSubmission(context, id, { stage: "building" });
    const result = await this.build(task, programOfSubmission(context, id));
    if (result.status === "failed") giveUpOnBuild(context, id, result.message);
    else recordBuild(context, id, result);
    return cpuMsOf(result);
  }

  private async playMatch(task: Task): Promise<number> {
    const { context } = this;
    const { id } = task;
    const lineup = (): string =>
      seatsOf(context, id)
        .map((seat) => seat.submissionId)
        .join();
    const sent = lineup();
    const result = await this.play(task, matchJob(context, id));
    // It was given other seats while the worker had it, so it stays queued and is played again.
    if (lineup() !== sent) return cpuMsOf(result);
    if (result.status === "failed") giveUpOnMatch(context, id, result.message);
    else recordMatch(context, id, result);
    return cpuMsOf(result);
  }

  private async playTest(task: Task): Promise<number> {
    const { context } = this;
    const { id } = task;
    const test = existing(findTest(context, id));
    const job = testJob(context, test);
    updateTest(context, id, { status: "building" });
    const built = await this.build(task, programOfSource(context, test.sourceHash));
    const status = built.status === "built" ? "playing" : built.status;
    // The test may have been erased meanwhile, and its source with it.
    const kept = findTest(context, id);
    updateTest(context, id, { status, ...(kept && buildWords(context, kept, built)) });
    if (built.status !== "built") return cpuMsOf(built);
    const result = await this.play(task, job);
    if (result.status === "failed") failTest(context, test, result.message);
    else recordTest(context, id, result);
    return built.cpuMs + cpuMsOf(result);
  }

  private build(task: Task, program: SourceProgram): Promise<BuildResult> {
    const job = { kind: "build", program } as const;
    const { slowBuilds } = this.workload;
    const building = this.withRetries(() => this.queue.build(job));
    return watchingForSlow(job, building, () => {
      slowBuilds.add(task);
      this.wake();
    }).finally(() => slowBuilds.delete(task));
  }

  private play(task: Task, job: MatchJob): Promise<MatchResult> {
    const playing = this.withRetries(() => this.queue.play(job));
    return job.referee ? this.workload.referees.watch(task, playing) : playing;
  }

  private async withRetries<Result extends JobResult>(
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    for (let attempts = 1; ; attempts++) {
      const result = await attempt();
      // Once we have stopped, the database is closed.
      if (this.state === "stopped") throw new Postponed();
      if (result.status !== "failed") return result;
      // A referee's failure quotes its stderr, which may hold any words at all.
      if (result.isReferees) return result;
      if (result.message === NO_MACHINE) throw new Postponed(NO_MACHINE);
      if (this.state === "draining" || tellsOfFullDisk(result.message)) {
        throw new Postponed(result.message);
      }
      this.log.warn({ attempts }, `A job failed: ${result.message}`);
      if (attempts === MOST_ATTEMPTS) return result;
      await sleep(RETRY_DELAY_MS * attempts);
    }
  }
}

function cpuMsOf(result: JobResult): number {
  return result.status === "failed" ? 0 : result.cpuMs;
}
