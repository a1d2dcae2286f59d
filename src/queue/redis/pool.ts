import { failure } from "@/runner/errors";
import type { Job } from "@/runner/jobs";
import type { LanguageId } from "@/runner/source";
import type { JobResult } from "../queue";

/** A job's result, or why it is back without one. It was under way if its machine was lost. */
export type Ending = JobResult | "given-back" | "machine-lost";

/** Workers that are alike: the server's own, or those of all machines with the same languages. */
export interface Pool {
  readonly languages: readonly LanguageId[];
  readonly workers: number;
  /** How many it takes for each of them: one to run, and any more to have ready. */
  readonly jobsPerWorker: number;
  perform(job: Job): Promise<Ending>;
}

/** A job that outlives more machines than this may well be what kills them. */
export const MOST_LOST_MACHINES = 2;

export function lost(reason: string): JobResult {
  return failure(`The worker was lost (${reason}).`);
}
