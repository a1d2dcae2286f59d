import { Queue as BullQueue, QueueEvents } from "bullmq";
import { failure, messageOf } from "@/runner/errors";
import type { Job } from "@/runner/jobs";
import type { LanguageId, Source } from "@/runner/source";
import { CLOSED, JOBS_PER_WORKER, type LoadSource } from "../queue";
import { RUN_PREFIX } from "./keys";
import type { Link } from "./link";
import { isAnswerTo } from "./messages";
import { type Ending, lost, type Pool } from "./pool";
import { putSource } from "./sources";
import { tryBriefly } from "./timing";

/** A job whose caller waits for its result. */
interface PendingJob {
  job: Job;
  misses: number;
  settle(ending: Ending): void;
}

/** The event stream holds a copy of every result. One that is trimmed unread is found by `review`. */
const KEPT_EVENTS = 500;
const MOST_MISSES = 10;

/**
 * Puts jobs in Redis for the machines of one kind, and collects their results. Redis is trusted to
 * keep nothing: every job is remembered here until it is answered, and is sent again if it vanishes.
 */
export class Dispatcher implements Pool {
  workers = 0;
  readonly jobsPerWorker = JOBS_PER_WORKER;
  readonly #jobs: BullQueue<Job, unknown>;
  readonly #events: QueueEvents;
  /** By id. Each sending has a new one, and only the first answer to it counts. */
  readonly #pending = new Map<string, PendingJob>();
  #sent = 0;
  #isDraining = false;

  constructor(
    private readonly link: Link,
    private readonly run: string,
    queueName: string,
    readonly languages: readonly LanguageId[],
    private readonly loadSource: LoadSource,
  ) {
    const common = { connection: link.redis, prefix: RUN_PREFIX };
    this.#jobs = new BullQueue(queueName, {
      ...common,
      streams: { events: { maxLen: KEPT_EVENTS } },
      // `review` does this, and again whenever Redis may have been emptied.
      skipMetasUpdate: true,
    });
    this.#events = new QueueEvents(queueName, { ...common, lastEventId: "0" });
    this.#jobs.on("error", link.report);
    this.#events
      .on("error", link.report)
      .on("completed", ({ jobId, returnvalue }) => this.#receive(jobId, returnvalue))
      .on("failed", ({ jobId, failedReason }) => this.#receive(jobId, lost(failedReason)));
  }

  perform(job: Job): Promise<Ending> {
    // A build is nearly always of a new source, while a match is of bots that are built already.
    const hash = job.kind === "build" ? job.program.hash : undefined;
    return new Promise((settle) => this.#send({ job, misses: 0, settle }, hash));
  }

  /** Catches up with what no event told of: jobs that Redis has lost, and results that we missed. */
  async review(): Promise<void> {
    // This holds the stream's limit, which an emptied Redis forgets.
    await this.link.redis.hset(this.#jobs.toKey("meta"), this.#jobs.metaValues);
    // This takes the waiting jobs out of Redis, and they are then not sent again.
    if (this.#isDraining) await this.#jobs.drain();
    await Promise.all([...this.#pending.keys()].map((id) => this.#reviewJob(id)));
  }

  /** Gives back every job, without waiting for Redis. An answer that comes later is ignored. */
  giveAllBack(): void {
    for (const id of [...this.#pending.keys()]) {
      this.#claim(id)?.settle("given-back");
      this.#jobs.remove(id).catch(this.link.report);
    }
  }

  drain(): void {
    this.#isDraining = true;
    if (this.link.isUp) this.review().catch(this.link.report);
    else this.#abandon();
  }

  async close(): Promise<void> {
    this.#isDraining = true;
    this.#abandon();
    await tryBriefly(Promise.all([this.#events.close(), this.#jobs.close()]));
  }

  #abandon(): void {
    for (const { settle } of this.#pending.values()) settle(failure(CLOSED));
    this.#pending.clear();
  }

  /** Sends a job, and before it the source with the given hash. */
  #send(pending: PendingJob, hash?: string): void {
    const obstacle = this.#isDraining ? CLOSED : hash && this.#sendSource(hash);
    if (obstacle) {
      pending.settle(failure(obstacle));
      return;
    }
    const jobId = `job-${++this.#sent}`;
    this.#pending.set(jobId, pending);
    // A job that is sent again has had its wait. If sending fails, `review` finds the job missing.
    this.#jobs
      .add(pending.job.kind, pending.job, { jobId, lifo: pending.misses > 0 })
      .catch(this.link.report);
  }

  /** Gives the reason if there is no such source to send. */
  #sendSource(hash: string): string | undefined {
    let source: Source | undefined;
    try {
      source = this.loadSource(hash);
    } catch (error) {
      return `A source could not be loaded: ${messageOf(error)}`;
    }
    if (!source) return `The source ${hash.slice(0, 12)} is no longer there.`;
    putSource(this.link.redis, this.run, hash, source).catch(this.link.report);
    return undefined;
  }

  async #reviewJob(id: string): Promise<void> {
    const stored = await this.#jobs.getJob(id);
    if (stored?.finishedOn) {
      this.#receive(id, stored.failedReason ? lost(stored.failedReason) : stored.returnvalue);
    } else if (!stored) {
      const pending = this.#claim(id);
      if (pending) this.#send(pending);
    } else if (this.workers === 0) {
      const wasBegun = await stored.isActive();
      // This fails while a machine holds the job's lock, as one does that is finishing its last jobs.
      const isRemoved = (await this.#jobs.remove(id)) === 1;
      if (isRemoved) this.#claim(id)?.settle(wasBegun ? "machine-lost" : "given-back");
    }
  }

  #claim(id: string): PendingJob | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    return pending;
  }

  #receive(id: string, answer: unknown): void {
    const pending = this.#claim(id);
    this.#jobs.remove(id).catch(this.link.report);
    if (!pending) return;
    if (!isAnswerTo(pending.job, answer)) {
      pending.settle(failure("A worker's answer does not fit its job."));
    } else if (answer.status !== "needs-source") {
      pending.settle(answer);
    } else if (++pending.misses > MOST_MISSES) {
      pending.settle(failure("Redis keeps losing a source. It may be short of memory."));
    } else {
      this.#send(pending, answer.hash);
    }
  }
}
