import { setImmediate as pipesAreRead } from "node:timers/promises";
import type { ThreadSign } from "../clock/compilers";
import { Meter } from "../clock/meter";
import { Stopwatch } from "../clock/stopwatch";
import { type Exit, type Launched, signal } from "../launch";
import { PIPE_BYTES } from "../pipes";
import { StderrLog } from "./stderr-log";
import { StdoutBuffer } from "./stdout-buffer";
import { ValueLines } from "./value-lines";

/** Filling memory takes processor time, so a bot is weighed whenever it has used this much more. */
const WEIGH_EVERY_CPU_MS = 2;
/** A pause waits for a system call to end, but no fair one takes this much processor time. */
const MOST_CPU_IN_PAUSE_MS = 250;

/** A running bot and all that we observe of it. It passes no judgement. */
export class BotProcess {
  readonly stdout = new StdoutBuffer();
  readonly stderr = new StderrLog();
  readonly values = new ValueLines();
  readonly clock: Stopwatch;
  exit: Exit | undefined;
  peakMb = 0;
  /** Whether it was ended for running on while it was paused. */
  hasBrokenPause = false;
  /** Counts the pieces that came on stdout, so that a caller can tell whether more did. */
  stdoutChunks = 0;

  readonly #meter: Meter;
  #stderrChunks = 0;
  #weighedAtMs = 0;
  #hasBegun = false;
  #isInputLarge = false;
  #paused: number[] = [];
  #unreadAtPauseMs: number | undefined;
  #wait: { holds(): boolean; resolve(): void } | undefined;
  #alarm: { ms: number; timer: NodeJS.Timeout } | undefined;

  constructor(
    private readonly launched: Launched,
    compilerThreads?: ThreadSign[],
  ) {
    this.#meter = new Meter(launched.pid, launched.scratch, compilerThreads);
    this.clock = new Stopwatch(this.#meter);
    launched.stdout.on("data", (chunk: Buffer) => {
      this.stdoutChunks++;
      this.stdout.add(chunk);
      if (this.stdout.hasOverflowed) void launched.kill();
      this.#onNews();
    });
    launched.stderr.on("data", (chunk: Buffer) => {
      this.#stderrChunks++;
      this.stderr.add(chunk);
      this.values.add(chunk);
    });
    void launched.exited.then((exit) => {
      this.exit = exit;
      this.#onNews();
    });
  }

  /** What it prints to stderr from now on belongs to this turn. */
  startTurn(turn: number): void {
    this.stderr.startTurn(turn);
    this.values.startTurn(turn);
  }

  /** Sends input, lets the bot run, and starts its clock. */
  send(input: string): void {
    if (!this.exit) {
      if (!this.#hasBegun) this.launched.begin();
      this.#hasBegun = true;
      this.launched.stdin.write(input);
      this.#isInputLarge = input.length > PIPE_BYTES / 2;
      for (const pid of this.#paused) signal(pid, "SIGCONT");
      this.#paused = [];
      this.#unreadAtPauseMs = undefined;
    }
    this.clock.startTurn();
  }

  pause(): void {
    if (this.exit || !this.#hasBegun || this.#paused.length > 0) return;
    this.#paused = this.#meter.pids;
    for (const pid of this.#paused) signal(pid, "SIGSTOP");
  }

  /** Pauses a bot whose rival is thinking. It can undo a pause, and is ended if it does. */
  keepPaused(): void {
    if (this.exit || this.#paused.length === 0) {
      this.pause();
      return;
    }
    const unreadMs = this.clock.unreadCpuMs();
    this.#unreadAtPauseMs ??= unreadMs;
    if (unreadMs < this.#unreadAtPauseMs + MOST_CPU_IN_PAUSE_MS) return;
    this.hasBrokenPause = true;
    void this.launched.kill();
  }

  /** Waits at most `ms` for something to hold, which is checked on each output and at the exit. */
  waitUntil(holds: () => boolean, ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wait = { holds, resolve };
      this.#startAlarm(ms);
    });
  }

  /** Winding a timer up again costs far less than making one and clearing it on every turn. */
  #startAlarm(ms: number): void {
    if (this.#alarm?.ms === ms) {
      this.#alarm.timer.refresh();
      return;
    }
    clearTimeout(this.#alarm?.timer);
    this.#alarm = { ms, timer: setTimeout(() => this.#endWait(), ms) };
  }

  #onNews(): void {
    if (this.#wait?.holds()) this.#endWait();
  }

  #endWait(): void {
    this.#wait?.resolve();
    this.#wait = undefined;
  }

  /** Brings the clock and the memory figure up to date. */
  measure(): void {
    if (this.exit) return;
    if (this.#weighedAtMs === 0) this.#meter.findChildren();
    this.clock.read();
    this.#weigh();
  }

  #weigh(): void {
    if (this.clock.totalCpuMs < this.#weighedAtMs + WEIGH_EVERY_CPU_MS) return;
    this.#weighedAtMs = this.clock.totalCpuMs;
    this.peakMb = Math.max(this.peakMb, this.#meter.memoryMb());
  }

  /** Measures a bot in mid-turn, and tells whether it was asleep. If so, that is charged. */
  async sample(): Promise<boolean> {
    if (this.exit) return false;
    this.#meter.findChildren();
    // A large input goes in several parts, and the bot may be waiting for us to send the next.
    const isOwedInput = this.#isInputLarge && this.launched.stdin.writableLength > 0;
    const seemedAsleep = this.clock.readState() && !isOwedInput;
    this.#weigh();
    const chunks = this.stdoutChunks + this.#stderrChunks;
    // With output still unread, the bot had answered or was held up by a full pipe: our delay.
    await pipesAreRead();
    const wasAsleep = seemedAsleep && chunks === this.stdoutChunks + this.#stderrChunks;
    if (wasAsleep) this.clock.chargeSleep();
    return wasAsleep;
  }

  get threadsSeen(): number {
    return this.#meter.threadsSeen;
  }

  isBlocked(): boolean {
    return this.#meter.isBlocked();
  }

  isWaitingForInput(): boolean {
    return this.#meter.isWaitingForInput();
  }

  /** It must be ended after this is asked. */
  hasReadNothing(): boolean {
    return this.launched.hasReadNothing();
  }

  stackMb(): number {
    return this.#meter.stackMb();
  }

  async kill(): Promise<void> {
    await this.launched.kill();
    this.#meter.close();
  }
}
