import type { BuildJob, BuildResult, MatchJob, MatchResult } from "@/runner/jobs";
import type { Source } from "@/runner/source";

/** Gives the source with this hash to a worker that has not built it yet. */
export type LoadSource = (hash: string) => Source | undefined;

/** Hands jobs to workers in the order given. Its promises never reject: a failure is a result. */
export interface Queue {
  /** How many jobs run at once. */
  readonly workers: number;
  build(job: BuildJob): Promise<BuildResult>;
  play(job: MatchJob): Promise<MatchResult>;
  /** Ends the workers and their bots. Unfinished jobs come back as failed. */
  close(): Promise<void>;
}
