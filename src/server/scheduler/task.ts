import type { LanguageId } from "@/runner/source";

/** In the order that they are served: whoever waits to hear whether their bot works comes first. */
export const TASK_CLASSES = [
  "checks",
  "tests",
  "gates",
  "events",
  "ranking",
  "comparisons",
  "house",
] as const;
export type TaskClass = (typeof TASK_CLASSES)[number];

/** Something for a worker to do. A `pairing` is a ranking match whose opponent is not chosen yet. */
export interface Task {
  kind: "build" | "test" | "match" | "pairing";
  /** The test's or the match's id, or else the submission's. */
  id: number;
  class: TaskClass;
  playerId: number;
  ladderId: number;
  submissionId?: number;
  /** When its submission came. Only builds and matches have it. */
  submittedAt?: Date;
  /** What a machine must have for it. Left out on a server that is alone. */
  languages?: LanguageId[];
}
