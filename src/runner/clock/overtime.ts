import { ownCpuMs } from "./machine";

/** A bot gets about as much of the core as we do, so it has been offered its limit and far more. */
const AMPLE = { timesLimit: 2, spareMs: 1000 };
/** A machine is overloaded when it gives us less than this part of a core, for this long. */
const STARVED = { share: 1 / 50, forMs: 3000 };
/** For how long in a match a bot may wait in the kernel, where it may be waiting for the disk. */
const BLOCKED_MS = 20_000;

type Ruling = "undecided" | "bot" | "machine";

interface Moment {
  wallMs: number;
  cpuMs: number;
}

function present(): Moment {
  return { wallMs: performance.now(), cpuMs: ownCpuMs() };
}

/**
 * Finds who is to blame for a turn that drags on without using up its limit. A bot has many ways to
 * look as if it were waiting for a core, so its own figures can't tell. Instead we compete for its
 * core, and what we get shows what it could have had.
 */
export class Overtime {
  #latest: Moment = { wallMs: 0, cpuMs: 0 };
  #competedMs = 0;
  #gainedMs = 0;
  #blockedMs = 0;

  constructor(private readonly now: () => Moment = present) {}

  /** Whether the bot has waited in the kernel for so long that this no longer excuses it. */
  get isOutOfPatience(): boolean {
    return this.#blockedMs >= BLOCKED_MS;
  }

  startTurn(): void {
    this.#latest = this.now();
    this.#competedMs = 0;
    this.#gainedMs = 0;
  }

  /** Books the time since the last entry as time in which the bot was waiting in the kernel. */
  excuse(): void {
    this.#blockedMs += this.#lap().wallMs;
  }

  /** Books the time since the last entry as time in which we wanted the core throughout. */
  compete(): void {
    const { wallMs, cpuMs } = this.#lap();
    this.#competedMs += wallMs;
    this.#gainedMs += cpuMs;
  }

  ruling(limitMs: number): Ruling {
    if (this.#gainedMs > AMPLE.timesLimit * limitMs + AMPLE.spareMs) return "bot";
    const isStarved = this.#gainedMs < STARVED.share * this.#competedMs;
    return isStarved && this.#competedMs > STARVED.forMs ? "machine" : "undecided";
  }

  #lap(): Moment {
    const from = this.#latest;
    this.#latest = this.now();
    return { wallMs: this.#latest.wallMs - from.wallMs, cpuMs: this.#latest.cpuMs - from.cpuMs };
  }
}
