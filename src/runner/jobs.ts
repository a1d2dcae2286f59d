import type { League, Options, PackLabel, Replay, ReportedValues, StderrEntry } from "@/engine";
import type { SourceProgram } from "./source";

/** Environment variables, by name. */
export type Variables = Record<string, string>;

/** What a job starts as a bot. Only the command line uses executables, commands and variables. */
export type Program = (
  | SourceProgram
  | { kind: "executable"; path: string }
  | { kind: "command"; line: string }
) & { variables?: Variables };

export interface BuildJob {
  kind: "build";
  program: SourceProgram;
}

/** A pack's referee. It is built and fetched as a bot is. */
export interface OutsideReferee {
  protocol: "botladder" | "codingame";
  program: SourceProgram;
  pack: PackLabel;
}

export interface MatchJob {
  kind: "match";
  game: string;
  league: League;
  seed: string;
  /** The league's own options, unless given. */
  options?: Options;
  /** The newest, unless given. */
  rulesVersion?: number;
  /** Without one, the game is a built-in. */
  referee?: OutsideReferee;
  /** By seat. A worker builds any source that it has not built yet. */
  programs: Program[];
  noTimeout?: boolean;
}

export type Job = BuildJob | MatchJob;

export function hashesOf(job: Job): string[] {
  const programs = job.kind === "build" ? [job.program] : [...job.programs, job.referee?.program];
  return programs.flatMap((program) => (program?.kind === "source" ? [program.hash] : []));
}

/** A failure of ours, such as a lost worker or a sandbox that won't start. No bot is to blame. */
export interface JobFailure {
  status: "failed";
  message: string;
  /** Set where a pack's referee is to blame, so that another try would end in the same way. */
  isReferees?: boolean;
}

export type BuildResult =
  | { status: "built"; warnings?: string; cpuMs: number }
  /** The source does not build. The log is the compiler's, with the player's own line numbers. */
  | { status: "rejected"; log: string; cpuMs: number }
  | JobFailure;

export interface PlayedMatch {
  status: "played";
  replay: Replay;
  /** By seat. */
  stderr: StderrEntry[][];
  /** By seat. A worker of an earlier release sends none. */
  reported?: ReportedValues[];
  /** The processor time that the whole match took, by which the queue shares out workers. */
  cpuMs: number;
}

export type MatchResult = PlayedMatch | JobFailure;
