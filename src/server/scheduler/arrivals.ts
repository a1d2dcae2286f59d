import type { Task } from "./task";

/**
 * When each new bot joined the line for its build and checks. A player stands in the line once: the
 * bots that they send meanwhile join at the back, one by one, so a flood holds nobody up.
 */
export class Arrivals {
  /** By player: their latest bot to be served, when it had joined, and when its turn came. */
  private readonly served = new Map<number, { id: number; joinedAt: number; at: number }>();

  constructor(private readonly now: () => number = Date.now) {}

  timeOf({ playerId, submissionId = 0, submittedAt }: Task): number {
    const sentAt = submittedAt?.getTime() ?? 0;
    const last = this.served.get(playerId);
    if (!last) return sentAt;
    // A match comes after its build, and keeps the build's place.
    return submissionId <= last.id ? last.joinedAt : Math.max(sentAt, last.at);
  }

  noteServed(task: Task): void {
    const { playerId, submissionId: id = 0 } = task;
    if (id <= (this.served.get(playerId)?.id ?? 0)) return;
    this.served.set(playerId, { id, joinedAt: this.timeOf(task), at: this.now() });
  }
}
