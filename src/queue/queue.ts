import type { LanguageStatus } from "@/runner/host";
import type { BuildJob, BuildResult, Job, MatchJob, MatchResult } from "@/runner/jobs";
import type { LanguageId, Source } from "@/runner/source";

export type JobResult = BuildResult | MatchResult;

/** Gives the source with this hash to a worker that has not built it yet. */
export type LoadSource = (hash: string) => Source | undefined;

/** Whether the site still has the source with this hash. */
export type IsKept = (hash: string) => boolean;

export type InstalledLanguage = Pick<
  Extract<LanguageStatus, { available: true }>,
  "id" | "version"
>;

/** The machines that are at work now. Each has the server's own languages, and some have more. */
export interface Machines {
  /** For each machine but the server, the languages that it has and the server lacks. */
  readonly extraLanguages: InstalledLanguage[][];
  /** Whether any one machine has all of these. */
  canRun(languages: readonly LanguageId[]): boolean;
  /** False if a job in these would only wait, in a place that other machines' work could use. */
  hasRoomFor(languages: readonly LanguageId[]): boolean;
}

export function languagesOf(job: Job): LanguageId[] {
  const programs = job.kind === "build" ? [job.program] : [...job.programs, job.referee?.program];
  return programs.flatMap((program) => (program?.kind === "source" ? [program.language] : []));
}

/** Hands jobs to workers in the order given. Its promises never reject: a failure is a result. */
export interface Queue {
  /** How many jobs run at once. This changes as workers on other machines come and go. */
  readonly workers: number;
  /** Only a queue that reaches other machines has this. */
  readonly machines?: Machines;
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

/**
 * One job running and one ready, so that no worker waits for word from the server. Any more would be
 * out of fairness's reach.
 */
export const JOBS_PER_WORKER = 2;

export const CLOSED = "The queue was closed before the job finished.";

/** The job was not tried. It can be given again once `Machines.hasRoomFor` its languages. */
export const NO_MACHINE = "No machine that is at work has all of the job's languages.";

/** Why a queue or a worker can't start or go on, in one line for whoever runs it. */
export class QueueError extends Error {}
