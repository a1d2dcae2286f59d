import type { Logger } from "pino";
import type { Job } from "@/runner/jobs";
import type { LanguageId } from "@/runner/source";
import { createLocalQueue, type LocalQueue } from "../local-queue";
import type { IsKept, JobResult, LoadSource } from "../queue";
import { Brake } from "./brake";
import type { Cores } from "./consumer";
import type { Pool } from "./pool";

/** The server's own workers, which are fed directly and so need nothing of Redis. */
export class OwnCores implements Pool {
  readonly workers: number;
  /** The next job is as ready in the router, where any machine can still have it. */
  readonly jobsPerWorker = 1;
  readonly #local: LocalQueue;
  readonly #brake: Brake;

  constructor(
    cores: Cores,
    readonly languages: readonly LanguageId[],
    loadSource: LoadSource,
    log: Logger,
  ) {
    this.workers = cores.workers;
    this.#local = createLocalQueue({ ...cores, sandbox: true, loadSource });
    this.#brake = new Brake(log);
  }

  async perform(job: Job): Promise<JobResult> {
    const running = job.kind === "build" ? this.#local.build(job) : this.#local.play(job);
    return this.#brake.pass(await running);
  }

  eraseBuilds(isKept: IsKept): Promise<void> {
    return this.#local.eraseBuilds(isKept);
  }

  close(): Promise<void> {
    return this.#local.close();
  }
}
