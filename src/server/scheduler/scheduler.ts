import { setTimeout } from "node:timers/promises";
import type { Logger } from "pino";
import { minBy } from "@/engine";
import type { Queue } from "@/queue/queue";
import type { JobFailure } from "@/runner/jobs";
import type { Context } from "../context";
import { startRankingMatch } from "../ladder/pairing";
import { recordBuild, recordMatch } from "../ladder/results";
import { updateSubmission } from "../submissions/records";
import { giveUpOnBuild, giveUpOnMatch } from "./failures";
import { FairShare } from "./fair-share";
import { buildJob, matchJob } from "./jobs";
import { type Task, waitingTasks } from "./waiting";

/** One job running and one ready for each worker. Any more would be out of fairness's reach. */
const JOBS_PER_WORKER = 2;
const MOST_ATTEMPTS = 3;
const RETRY_DELAY_MS = 500;

/** Charged as a job starts, or one player would be given every free place before any had ended. */
const ESTIMATED_CPU_MS = 1000;

/** Keeps the workers fed from the database. It holds nothing that a restart would miss. */
export class Scheduler {
  private readonly running = new Set<Task>();
  private readonly share = new FairShare();
  private nextLook: NodeJS.Immediate | undefined;
  private isStopped = false;

  constructor(
    private readonly context: Context,
    private readonly queue: Queue,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.context.events.on("work", () => this.wake());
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
    while (this.running.size < this.queue.workers * JOBS_PER_WORKER) {
      const task = this.mostDeserving(waitingTasks(this.context, this.running));
      if (!task) return;
      if (task.kind !== "pairing") {
        void this.run(task);
        continue;
      }
      const match = startRankingMatch(this.context, task.id);
      if (match) void this.run({ ...task, kind: "match", id: match.id });
    }
  }

  private mostDeserving(tasks: Task[]): Task | undefined {
    const priority = minBy(tasks, (task) => task.priority)?.priority;
    const urgent = tasks.filter((task) => task.priority === priority);
    return minBy(urgent, ({ playerId }) => this.share.recentCpuMs(playerId));
  }

  private async run(task: Task): Promise<void> {
    this.running.add(task);
    this.share.charge(task.playerId, ESTIMATED_CPU_MS);
    const cpuMs = task.kind === "build" ? await this.build(task) : await this.play(task);
    this.share.charge(task.playerId, cpuMs - ESTIMATED_CPU_MS);
    this.running.delete(task);
    this.wake();
  }

  private async build(task: Task): Promise<number> {
    updateSubmission(this.context, task.id, { stage: "building" });
    const job = buildJob(this.context, task.id);
    const result = await this.withRetries(task, () => this.queue.build(job));
    if (this.isStopped) return 0;
    if (result.status === "failed") {
      giveUpOnBuild(this.context, task.id, result.message);
      return 0;
    }
    recordBuild(this.context, task.id, result);
    return result.cpuMs;
  }

  private async play(task: Task): Promise<number> {
    const job = matchJob(this.context, task.id);
    const result = await this.withRetries(task, () => this.queue.play(job));
    if (this.isStopped) return 0;
    if (result.status === "failed") {
      giveUpOnMatch(this.context, task.id, result.message);
      return 0;
    }
    recordMatch(this.context, task.id, result);
    return result.cpuMs;
  }

  private async withRetries<Result extends { status: string }>(
    { kind, id }: Task,
    attempt: () => Promise<Result | JobFailure>,
  ): Promise<Result | JobFailure> {
    for (let attempts = 1; ; attempts++) {
      const result = await attempt();
      if (!("message" in result) || this.isStopped) return result;
      this.log.warn({ [kind]: id, attempts }, result.message);
      if (attempts === MOST_ATTEMPTS) return result;
      await setTimeout(RETRY_DELAY_MS * attempts);
    }
  }
}
