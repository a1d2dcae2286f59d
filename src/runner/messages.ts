import type { RunnerSettings } from "./builds/layout";
import type { Job } from "./jobs";
import type { Source } from "./source";

export type ToWorker =
  | { kind: "job"; job: Job; settings: RunnerSettings }
  | { kind: "source"; source: Source | undefined };

export type FromWorker =
  /** A job's result. A replay's many small objects cross sooner as JSON than as a clone. */
  | { kind: "result"; json: string }
  | { kind: "need-source"; hash: string }
  /** The process group of a program outside the sandbox, for the parent to end if the worker dies. */
  | { kind: "group"; id: number; isAlive: boolean };
