import type { Logger } from "pino";
import type { Job } from "@/runner/jobs";
import type { LanguageId } from "@/runner/language-ids";
import { createLocalQueue, type LocalQueue } from "../local-queue";
import type { IsKept, JobResult, LoadSource } from "../queue";
import { Brake } from "./brake";
import type { Cores } from "./consumer";
import type { Pool } from "./pool";

/** The server's own workers, which are fed directly and so need nothing of Redis. */
export class OwnCores implements Pool {
  readonly workers: number;
  readonly #local: LocalQueue;
  readonly #brake: Brake;
  #jobsInHand = 0;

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

  get hasFreeCore(): boolean {
    return this.#jobsInHand < this.workers;
  }

  /** The next job is as ready in the router, where any machine can still have it. */
  get hasRoom(): boolean {
    return this.hasFreeCore;
  }

  async perform(job: Job): Promise<JobResult> {
    this.#jobsInHand++;
    const running = job.kind === "build" ? this.#local.build(job) : this.#local.play(job);
    const result = await this.#brake.pass(await running);
    this.#jobsInHand--;
    return result;
  }

  eraseBuilds(isKept: IsKept): Promise<void> {
    return this.#local.eraseBuilds(isKept);
  }

  close(): Promise<void> {
    return this.#local.close();
  }
}
