import { randomUUID } from "node:crypto";
import os from "node:os";
import { type Job as BullJob, WaitingError, Worker } from "bullmq";
import { failure } from "@/runner/errors";
import { hashesOf, type Job } from "@/runner/jobs";
import type { Source } from "@/runner/source";
import { createLocalQueue, type LocalQueue } from "../local-queue";
import type { JobResult } from "../queue";
import { watchingForSlow } from "../slow-builds";
import { Brake, isOurFailure } from "./brake";
import { followErasures } from "./erasure";
import { queueName, RUN_PREFIX } from "./keys";
import type { Link } from "./link";
import { type Machine, reportAlive, reportGone } from "./machines";
import { type Answer, jobSchema } from "./messages";
import { MOST_LOST_MACHINES } from "./pool";
import type { Server } from "./server-info";
import { getSource } from "./sources";
import { BEAT_MS, everyBeat, LEASE_MS, tryBriefly } from "./timing";

/** What a machine gives to a server's work. */
export interface Cores {
  workers: number;
  cacheFolder: string;
  isBesideSite?: boolean;
  onEraseError?(error: unknown): void;
}

/** One machine's work for one run of a server: it takes jobs from Redis to a local queue. */
export class Consumer {
  readonly run: string;
  readonly #local: LocalQueue;
  readonly #queueName: string;
  readonly #takers = new Set<Worker<unknown, Answer>>();
  readonly #machine: Machine;
  readonly #stopReporting: () => Promise<void>;
  /** The sources that Redis did not have when they were last wanted. */
  readonly #missed = new Set<string>();
  readonly #brake: Brake;
  #finished: Promise<unknown> | undefined;

  constructor(
    private readonly link: Link,
    { run, extras }: Server,
    cores: Cores,
  ) {
    this.run = run;
    this.#brake = new Brake(link.log);
    // No setting turns the sandbox off: whoever can write to Redis chooses the code.
    const loadSource = (hash: string) => this.#fetchSource(hash);
    this.#local = createLocalQueue({ ...cores, sandbox: true, loadSource });
    this.#queueName = queueName(run, extras);
    this.#startTaking(cores.workers);
    this.#machine = { id: randomUUID(), host: os.hostname(), workers: cores.workers, extras };
    const followErasure = followErasures(link.redis, run, this.#machine, this.#local);
    this.#stopReporting = everyBeat(async () => {
      await reportAlive(link.redis, run, this.#machine);
      await followErasure();
    }, link.report);
  }

  /** Takes no more jobs, and waits until the results of those in hand are in Redis. */
  async drain(): Promise<void> {
    this.#finished ??= Promise.all([
      ...[...this.#takers].map((taker) => taker.close()),
      this.#leave(),
    ]);
    await this.#finished;
  }

  /** Ends the bots at once, and hands their jobs back. */
  async close(): Promise<void> {
    const drained = this.drain();
    await this.#local.close();
    await tryBriefly(drained);
  }

  #startTaking(concurrency: number): Worker<unknown, Answer> {
    const taker = new Worker<unknown, Answer>(this.#queueName, (job) => this.#take(job), {
      connection: this.link.redis,
      prefix: RUN_PREFIX,
      concurrency,
      lockDuration: LEASE_MS,
      stalledInterval: BEAT_MS,
      maxStalledCount: MOST_LOST_MACHINES,
      runRetryDelay: BEAT_MS,
    });
    this.#takers.add(taker);
    return taker.on("error", this.link.report).on("closed", () => this.#takers.delete(taker));
  }

  async #leave(): Promise<void> {
    await this.#stopReporting();
    await reportGone(this.link.redis, this.run, this.#machine).catch(this.link.report);
  }

  async #take(taken: BullJob<unknown>): Promise<Answer> {
    const { data: job } = jobSchema.safeParse(taken.data);
    if (!job) return failure("A worker refused a job that is not a build or a match of sources.");
    const result = await this.#perform(job);
    if (result.status === "failed" && this.#finished) {
      // Our leaving is the likely cause, and must not use up one of the job's attempts.
      await taken.moveToWait(taken.token);
      throw new WaitingError();
    }
    const hash = isOurFailure(result) && hashesOf(job).find((hash) => this.#missed.has(hash));
    return hash ? { status: "needs-source", hash } : this.#brake.pass(result);
  }

  /** BullMQ heeds a new concurrency only when a job ends, so a slow build needs a stand-in. */
  async #perform(job: Job): Promise<JobResult> {
    if (job.kind === "match") return this.#local.play(job);
    let standIn: Worker<unknown, Answer> | undefined;
    const result = await watchingForSlow(job, this.#local.build(job), () => {
      if (!this.#finished) standIn = this.#startTaking(1);
    });
    standIn?.close().catch(this.link.report);
    return result;
  }

  async #fetchSource(hash: string): Promise<Source | undefined> {
    const source = await getSource(this.link.redis, this.run, hash);
    if (source) this.#missed.delete(hash);
    else this.#missed.add(hash);
    return source;
  }
}
