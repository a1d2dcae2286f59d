import { setTimeout } from "node:timers/promises";
import type { Logger } from "pino";
import type { Queue } from "@/queue/queue";
import type { BuildResult, MatchJob, MatchResult, SourceProgram } from "@/runner/jobs";
import type { Context } from "../context";
import { existing } from "../database/database";
import { startRankingMatch } from "../ladder/pairing";
import { recordBuild, recordMatch } from "../ladder/results";
import { updateSubmission } from "../submissions/records";
import { findTest, recordTest, updateTest } from "../workbench/tests";
import { giveUpOnBuild, giveUpOnMatch } from "./failures";
import { matchJob, programOfSource, programOfSubmission, testJob } from "./jobs";
import { nextTask } from "./line";
import type { Task } from "./workload";

const MOST_ATTEMPTS = 3;
const RETRY_DELAY_MS = 500;

/** Keeps the workers fed from the database. It holds nothing that a restart would miss. */
export class Scheduler {
  private nextLook: NodeJS.Immediate | undefined;
  private isStopped = false;

  constructor(
    private readonly context: Context,
    private readonly queue: Queue,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.context.events.on("work", () => {
      this.context.workload.line.forget();
      this.wake();
    });
    this.wake();
  }

  /** Results that arrive later are dropped. Their jobs are still queued at the next start. */
  stop(): void {
    this.isStopped = true;
    clearImmediate(this.nextLook);
  }

  private wake(): void {
    if (this.isStopped) return;
    this.nextLook ??= setImmediate(() => {
      this.nextLook = undefined;
      this.fill();
    });
  }

  private fill(): void {
    for (let task = nextTask(this.context); task; task = nextTask(this.context)) this.handOut(task);
  }

  private handOut(task: Task): void {
    if (task.kind !== "pairing") {
      void this.run(task);
      return;
    }
    const id = startRankingMatch(this.context, task.id);
    if (id) void this.run({ ...task, kind: "match", id });
  }

  private async run(task: Task): Promise<void> {
    this.context.workload.begin(task);
    this.context.workload.end(task, await this.perform(task));
    this.wake();
  }

  /** Gives the processor time that the task took. */
  private perform({ kind, id }: Task): Promise<number> {
    if (kind === "build") return this.buildSubmission(id);
    return kind === "test" ? this.playTest(id) : this.playMatch(id);
  }

  private async buildSubmission(id: number): Promise<number> {
    const { context } = this;
    updateSubmission(context, id, { stage: "building" });
    const result = await this.build(programOfSubmission(context, id));
    if (result.status === "failed") giveUpOnBuild(context, id, result.message);
    else recordBuild(context, id, result);
    return cpuMsOf(result);
  }

  private async playMatch(id: number): Promise<number> {
    const { context } = this;
    const result = await this.play(matchJob(context, id));
    if (result.status === "failed") giveUpOnMatch(context, id, result.message);
    else recordMatch(context, id, result);
    return cpuMsOf(result);
  }

  private async playTest(id: number): Promise<number> {
    const { context } = this;
    const test = existing(findTest(context, id));
    const job = testJob(context, test);
    updateTest(context, id, { status: "building" });
    const built = await this.build(programOfSource(context, test.sourceHash));
    if (built.status !== "built") {
      updateTest(context, id, {
        status: built.status,
        buildLog: "log" in built ? built.log : null,
      });
      return cpuMsOf(built);
    }
    updateTest(context, id, { status: "playing" });
    const result = await this.play(job);
    if (result.status === "failed") updateTest(context, id, { status: "failed" });
    else recordTest(context, id, result);
    return built.cpuMs + cpuMsOf(result);
  }

  private build(program: SourceProgram): Promise<BuildResult> {
    const job = { kind: "build", program } as const;
    return this.withRetries(() => this.queue.build(job));
  }

  private play(job: MatchJob): Promise<MatchResult> {
    return this.withRetries(() => this.queue.play(job));
  }

  private async withRetries<Result extends BuildResult | MatchResult>(
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    for (let attempts = 1; ; attempts++) {
      const result = await attempt();
      // The database is closed by now, so whoever waits for this must never go on.
      if (this.isStopped) return new Promise(() => {});
      if (result.status !== "failed") return result;
      this.log.warn({ attempts }, `A job failed: ${result.message}`);
      if (attempts === MOST_ATTEMPTS) return result;
      await setTimeout(RETRY_DELAY_MS * attempts);
    }
  }
}

function cpuMsOf(result: BuildResult | MatchResult): number {
  return result.status === "failed" ? 0 : result.cpuMs;
}
