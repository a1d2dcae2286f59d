import type { League } from "@/engine";

type Severity = "problem" | "warning";

export interface SeatShares {
  seats: number;
  matches: number;
  /** By seat, how much of its pairings with the others it won, from 0 to 1. A draw is a half. */
  shares: number[];
  isBiased: boolean;
}

export interface SeatBias {
  bot: string;
  league: League;
  tables: SeatShares[];
}

/** What a check has learned. One cause shows in many matches, and is told only the first time. */
export class Findings {
  readonly problems: string[] = [];
  readonly warnings: string[] = [];
  /** What was tried and found sound. */
  readonly passed: string[] = [];
  /** The seat counts at which the referee finished a match. */
  readonly seats = new Set<number>();
  seatBias: SeatBias | null = null;
  matches = 0;
  readonly #causes = new Set<string>();

  has(severity: Severity, cause: string): boolean {
    return this.#causes.has(`${severity} ${cause}`);
  }

  add(severity: Severity, message: string, cause = message): void {
    if (this.has(severity, cause)) return;
    this.#causes.add(`${severity} ${cause}`);
    (severity === "problem" ? this.problems : this.warnings).push(message);
  }
}
