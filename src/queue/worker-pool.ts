import { range } from "@/engine";
import { failure } from "@/runner/errors";
import type { Job } from "@/runner/jobs";
import { CLOSED, type JobResult } from "./queue";
import { mostSetAside, PATIENT_SPANS, provesSlow } from "./slow-builds";
import type { WorkerProcess } from "./worker-process";

interface Ticket {
  job: Job;
  settle(result: JobResult): void;
}

interface Attempt {
  worker?: WorkerProcess;
  ended: Promise<JobResult>;
}

/** Begins a job on a core, in the process that waits there if there is one, and else in a new one. */
export type Begin = (job: Job, core: number, waiting?: WorkerProcess) => Attempt;

/** Gives jobs to the cores in order. A core has one at a time, not counting builds set aside. */
export class WorkerPool {
  readonly #waiting: Ticket[] = [];
  /** Slow builds that were stopped for want of room, and start again when there is some. */
  readonly #postponed: Ticket[] = [];
  /** By core, the process that has its job or waits for the next. */
  readonly #processes = new Map<number, WorkerProcess | undefined>();
  readonly #aside = new Set<Attempt>();
  readonly #freeCores: number[];
  #isClosed = false;

  constructor(
    private readonly cores: number,
    private readonly begin: Begin,
  ) {
    // The last to be freed is the first to be used, so one job at a time needs only one process.
    this.#freeCores = range(cores).reverse();
  }

  submit(job: Job): Promise<JobResult> {
    if (this.#isClosed) return Promise.resolve(failure(CLOSED));
    return new Promise((settle) => {
      this.#waiting.push({ job, settle });
      const core = this.#freeCores.pop();
      if (core !== undefined) void this.#work(core);
    });
  }

  drain(): void {
    this.#isClosed = true;
    const unbegun = [...this.#waiting.splice(0), ...this.#postponed.splice(0)];
    for (const { settle } of unbegun) settle(failure(CLOSED));
  }

  async close(): Promise<void> {
    this.drain();
    const workers = [...this.#processes.values(), ...[...this.#aside].map(({ worker }) => worker)];
    await Promise.all(workers.map((worker) => worker?.stop(CLOSED)));
  }

  async #work(core: number): Promise<void> {
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const result = await this.#occupy(core, next);
      if (result) next.settle(result);
    }
    this.#freeCores.push(core);
  }

  /** Resolves when the core can take another job, with no result if this one is to end later. */
  async #occupy(core: number, ticket: Ticket): Promise<JobResult | undefined> {
    const attempt = this.begin(ticket.job, core, this.#processes.get(core));
    this.#processes.set(core, attempt.worker);
    for (let spans = 1; await provesSlow(ticket.job, attempt.ended); spans++) {
      if (this.#aside.size < mostSetAside(this.cores)) {
        this.#processes.delete(core);
        void this.#finishAside(core, ticket, attempt);
        return undefined;
      }
      if (spans >= PATIENT_SPANS && !this.#isClosed) {
        this.#postponed.push(ticket);
        await attempt.worker?.stop("The build was postponed.");
        return undefined;
      }
    }
    return attempt.ended;
  }

  async #finishAside(core: number, ticket: Ticket, attempt: Attempt): Promise<void> {
    this.#aside.add(attempt);
    const result = await attempt.ended;
    if (this.#processes.has(core)) await attempt.worker?.stop(CLOSED);
    else this.#processes.set(core, attempt.worker);
    this.#aside.delete(attempt);
    ticket.settle(result);
    const next = this.#postponed.shift();
    if (next) void this.#finishAside(core, next, this.begin(next.job, core));
  }
}
