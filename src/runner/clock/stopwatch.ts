import type { Meter, Usage } from "./meter";

/** How far past its limit a bot may go, since no bot can time itself exactly. */
const GRACE_MS = 5;
/** How late the kernel's coarse figure can be: a tick each of user and system time. */
const COARSE_LAG_MS = 20;

type Gauge = Pick<Meter, "read" | "isAsleep">;

function cpuBetween(from: Usage, to: Usage): number {
  return to.exactMs - from.exactMs + (to.coarseMs - from.coarseMs);
}

/**
 * The fair clock. A bot is charged for its processor time and its own sleeping, never for waiting
 * for a core or for us. Time that it uses between turns is charged to the next one.
 */
export class Stopwatch {
  readonly #first: Usage;
  #turnStart: Usage;
  #latest: Usage;
  #latestAt = 0;
  #turnStartAt = 0;
  #idleMs = 0;
  #sleptMs = 0;

  constructor(
    private readonly gauge: Gauge,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.#first = gauge.read();
    this.#turnStart = this.#first;
    this.#latest = this.#first;
  }

  /** What this turn has cost, as of the last reading. */
  get chargedMs(): number {
    return cpuBetween(this.#turnStart, this.#latest) + this.#sleptMs;
  }

  get sleptMs(): number {
    return this.#sleptMs;
  }

  get wallMs(): number {
    return this.#latestAt - this.#turnStartAt;
  }

  get totalCpuMs(): number {
    return cpuBetween(this.#first, this.#latest);
  }

  /** Processor time since the last reading. Asking leaves it to be charged. */
  unreadCpuMs(): number {
    return cpuBetween(this.#latest, this.gauge.read());
  }

  startTurn(): void {
    this.#turnStart = this.#latest;
    this.#sleptMs = 0;
    this.#turnStartAt = this.now();
    this.#latestAt = this.#turnStartAt;
  }

  read(): void {
    this.#readAsOf(this.now());
  }

  /** Takes a reading, and tells whether the bot was asleep. */
  readState(): boolean {
    // The state comes first, since a short nap can be over by the time that we have read the rest.
    const at = this.now();
    const isAsleep = this.gauge.isAsleep();
    this.#readAsOf(at);
    return isAsleep;
  }

  /** Idle time is counted only up to `at`. */
  #readAsOf(at: number): void {
    const usage = this.gauge.read();
    const busyMs = cpuBetween(this.#latest, usage) + (usage.waitMs - this.#latest.waitMs);
    this.#idleMs = Math.max(0, at - this.#latestAt - busyMs);
    this.#latest = usage;
    this.#latestAt = this.now();
  }

  /**
   * Charges the idle time between the last two readings. Only for a bot that was then asleep and
   * still owed its answer: otherwise it may have been idle because we were late.
   */
  chargeSleep(): void {
    this.#sleptMs += this.#idleMs;
    this.#idleMs = 0;
  }

  isOver(limitMs: number): boolean {
    const doubtMs = Math.min(COARSE_LAG_MS, this.#latest.coarseMs - this.#turnStart.coarseMs);
    return this.chargedMs - doubtMs > limitMs + GRACE_MS;
  }
}
