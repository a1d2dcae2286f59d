import type { BuildJob, BuildResult, MatchJob, MatchResult } from "@/runner/jobs";
import type { Source } from "@/runner/source";

export type JobResult = BuildResult | MatchResult;

/** Gives the source with this hash to a worker that has not built it yet. */
export type LoadSource = (hash: string) => Source | undefined;

/** Whether the site still has the source with this hash. */
export type IsKept = (hash: string) => boolean;

/** Hands jobs to workers in the order given. Its promises never reject: a failure is a result. */
export interface Queue {
  /** How many jobs run at once. This changes as workers on other machines come and go. */
  readonly workers: number;
  build(job: BuildJob): Promise<BuildResult>;
  play(job: MatchJob): Promise<MatchResult>;
  /**
   * Removes every build of a source that is not kept. One that a job is making or using goes when
   * that job ends, and the promise waits for this. It does not wait for Redis or other machines,
   * for whom `isKept` goes on being asked until the next call.
   */
  eraseBuilds(isKept: IsKept): Promise<void>;
  /** Lets the jobs that have begun finish. All others, and any later ones, come back as failed. */
  drain(): void;
  /** Ends the workers and their bots. Unfinished jobs come back as failed. */
  close(): Promise<void>;
}

export const CLOSED = "The queue was closed before the job finished.";

/** Why a queue or a worker can't start or go on, in one line for whoever runs it. */
export class QueueError extends Error {}
