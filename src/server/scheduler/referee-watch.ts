import type { MatchResult } from "@/runner/jobs";
import type { Task } from "./task";

/** After a referee has wasted a worker's time, others come first for this many times as long. */
const YIELD_FACTOR = 10;

/**
 * Keeps a pack's referee that hangs from holding up other games. Until a ladder's referee has finished
 * a match, and again after it has failed in one, that ladder plays one match at a time.
 */
export class RefereeWatch {
  private readonly proven = new Set<number>();
  private readonly yieldsUntil = new Map<number, number>();

  async watch({ ladderId }: Task, playing: Promise<MatchResult>): Promise<MatchResult> {
    const startedAt = performance.now();
    if (!this.proven.has(ladderId) && !this.yieldsUntil.has(ladderId))
      this.yieldsUntil.set(ladderId, 0);
    const result = await playing;
    if (result.status === "played") {
      this.proven.add(ladderId);
      this.yieldsUntil.delete(ladderId);
    } else if (result.isReferees) {
      const now = performance.now();
      this.yieldsUntil.set(ladderId, now + YIELD_FACTOR * (now - startedAt));
    }
    return result;
  }

  mustWait(task: Task, running: ReadonlySet<Task>): boolean {
    if (task.kind === "build" || !this.yieldsUntil.has(task.ladderId)) return false;
    return [...running].some(
      ({ kind, ladderId }) => kind !== "build" && ladderId === task.ladderId,
    );
  }

  mustYield({ ladderId }: Task): boolean {
    const until = this.yieldsUntil.get(ladderId);
    return until !== undefined && performance.now() < until;
  }
}
