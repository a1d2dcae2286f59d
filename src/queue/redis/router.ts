import { sum } from "@/engine";
import { failure } from "@/runner/errors";
import type { Job } from "@/runner/jobs";
import type { LanguageId } from "@/runner/source";
import { CLOSED, JOBS_PER_WORKER, type JobResult, languagesOf, NO_MACHINE } from "../queue";
import { watchingForSlow } from "../slow-builds";
import { lost, MOST_LOST_MACHINES, type Pool } from "./pool";

/** A job whose caller waits for its result. It is with one pool at a time, or with none. */
interface Ticket {
  job: Job;
  languages: LanguageId[];
  pool?: Pool;
  /** A build that has been set aside takes up no room. */
  isSlow?: boolean;
  lostMachines: number;
  settle(result: JobResult): void;
}

function hasAll(pool: Pool, languages: readonly LanguageId[]): boolean {
  return languages.every((language) => pool.languages.includes(language));
}

/** Gives each job, in the order that they came, to a pool that has its languages and has room. */
export class Router {
  /** The one that has waited longest for a job is first, so that a second attempt goes elsewhere. */
  readonly #pools = new Set<Pool>();
  readonly #tickets = new Set<Ticket>();
  #isClosed = false;

  get workers(): number {
    return this.workersFor([]);
  }

  workersFor(languages: readonly LanguageId[]): number {
    return sum([...this.#pools].map((pool) => (hasAll(pool, languages) ? pool.workers : 0)));
  }

  hasRoomFor(languages: readonly LanguageId[]): boolean {
    const able = this.workersFor(languages);
    if (able === this.workers) return true;
    if (able === 0) return false;
    const rivals = this.#counted.filter((other) => this.workersFor(other.languages) <= able);
    return rivals.length < able * JOBS_PER_WORKER;
  }

  /** The pool gets its first jobs at the next `placeJobs`. */
  add(pool: Pool): void {
    this.#pools.add(pool);
  }

  submit(job: Job): Promise<JobResult> {
    return new Promise((settle) => {
      const languages = languagesOf(job);
      this.#tickets.add({ job, languages, lostMachines: 0, settle });
      this.placeJobs();
    });
  }

  /** To be called whenever a pool may have gained room, or lost its workers. */
  placeJobs(): void {
    for (const ticket of this.#tickets) {
      if (!ticket.pool) this.#place(ticket);
    }
  }

  /** Fails the jobs that no pool has, and any that come or come back later. */
  close(): void {
    this.#isClosed = true;
    this.placeJobs();
  }

  get #counted(): Ticket[] {
    return [...this.#tickets].filter(({ isSlow }) => !isSlow);
  }

  #loadOf(pool: Pool): number {
    return this.#counted.filter((ticket) => ticket.pool === pool).length;
  }

  #place(ticket: Ticket): void {
    const able = [...this.#pools].filter((pool) => hasAll(pool, ticket.languages));
    const pool =
      able.find((pool) => this.#loadOf(pool) < pool.workers) ??
      able.find((pool) => this.#loadOf(pool) < pool.workers * pool.jobsPerWorker);
    if (this.#isClosed) {
      this.#finish(ticket, failure(CLOSED));
    } else if (pool) {
      void this.#runOn(pool, ticket);
    } else if (this.workers > 0 && this.workersFor(ticket.languages) === 0) {
      // Here it would take up a place that the machines which are left could use.
      this.#finish(ticket, failure(NO_MACHINE));
    }
  }

  async #runOn(pool: Pool, ticket: Ticket): Promise<void> {
    this.#pools.delete(pool);
    this.#pools.add(pool);
    ticket.pool = pool;
    const ending = await watchingForSlow(ticket.job, pool.perform(ticket.job), () => {
      ticket.isSlow = true;
      this.placeJobs();
    });
    ticket.pool = undefined;
    ticket.isSlow = false;
    if (typeof ending === "object") {
      this.#finish(ticket, ending);
    } else if (ending === "machine-lost" && ++ticket.lostMachines > MOST_LOST_MACHINES) {
      this.#finish(ticket, lost("one machine after another fell silent under this job"));
    }
    this.placeJobs();
  }

  #finish(ticket: Ticket, result: JobResult): void {
    this.#tickets.delete(ticket);
    ticket.settle(result);
  }
}
