/** Only native code could make such a thread think for a bot, and this is the most that it gains. */
const FREE_MS = 5000;

/** How a thread's name starts, or how many threads are started before it. */
export type ThreadSign = string | number;

/**
 * The threads on which a runtime compiles a bot as it runs. Their time is not the bot's. A bot can
 * give its own threads any name, but the real one is there before its code starts, and stays. So a
 * name counts only if one thread has it when it is first seen.
 */
export class CompilerThreads {
  readonly #unseen: Set<ThreadSign>;
  readonly #ids = new Set<number>();
  #usedMs = 0;

  constructor(signs: readonly ThreadSign[] = []) {
    this.#unseen = new Set(signs);
  }

  get isLooking(): boolean {
    return this.#unseen.size > 0;
  }

  /** To be given every thread of the program, the oldest first. */
  lookAmong(threads: { id: number; name: string }[]): void {
    for (const sign of this.#unseen) {
      const [first, second] = threads.filter(({ name }, place) =>
        typeof sign === "string" ? name.startsWith(sign) : place === sign,
      );
      if (first) this.#unseen.delete(sign);
      if (first && !second) this.#ids.add(first.id);
    }
  }

  /** How much of the time that a thread has just used is free. */
  excuse(id: number, ms: number): number {
    if (!this.#ids.has(id)) return 0;
    const freeMs = Math.min(ms, FREE_MS - this.#usedMs);
    this.#usedMs += freeMs;
    return freeMs;
  }
}
