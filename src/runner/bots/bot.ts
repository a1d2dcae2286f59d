import { setImmediate as pipesAreRead } from "node:timers/promises";
import type { Contestant, Question, Reply, RunnerFault } from "@/engine";
import { isDiskBusy } from "../clock/machine";
import { Overtime } from "../clock/overtime";
import type { Exit } from "../launch";
import type { BotProcess } from "./bot-process";
import {
  crashFault,
  memoryFault,
  outputFault,
  pauseFault,
  saysOutOfMemory,
  stallFault,
  timeoutFault,
  wordyFault,
} from "./faults";

export interface BotTerms {
  startMs: number;
  memoryMb: number;
  /** How to flush stdout, where the bot's output can be held back. */
  flush: string | undefined;
  /** What to try when the time runs out before it has read anything. */
  slowStart?: string;
  outOfMemory?: RegExp;
  causeOfCrash(stderr: string): string | undefined;
  /** A name for a program of the user's own, which may turn out not to start. */
  unchecked?: string;
  noTimeout: boolean;
}

/** A bot's place among the others of its match. */
export interface Seating {
  pauseRivals(): void;
  /** To be called as each of its turns begins. It tells whether the last one asked was this bot too. */
  isAskedAgain(): boolean;
}

type Verdict = Omit<RunnerFault, "partial">;

/**
 * A look at a thinking bot takes time on its core, so we look less often than at a sleeping one.
 * New threads may end soon, though, and their time since our last look is then known only roughly.
 */
const LOOK_AFTER_MS = { first: 2, asleep: 2, thinking: 10, newThreads: 1 };
/** A pause costs more than a trivial turn does, so after one it waits until a rival needs the core. */
const WORTH_PAUSING_MS = 1;
const FAREWELL = { sleptMs: 5, chargedMs: 100 };
/** What a shell exits with when it can't run a command, or can't find it. */
const NOT_STARTED_CODES = [126, 127];

const TOO_BUSY = "The machine is too busy to give a bot its time, so the match is void.";

/** A turn that takes this long without using up its limit goes into overtime. */
function stallMs(limitMs: number): number {
  return 5 * limitMs + 3000;
}

function nextLookMs(wasAsleep: boolean, hasNewThreads: boolean): number {
  if (hasNewThreads) return LOOK_AFTER_MS.newThreads;
  return wasAsleep ? LOOK_AFTER_MS.asleep : LOOK_AFTER_MS.thinking;
}

/** A process as a contestant: asks it, holds it to the limits, and says what it did wrong. */
export class Bot implements Contestant {
  readonly startMs: number;
  readonly #overtime = new Overtime();
  #hasAnswered = false;
  #isFloodNew = true;

  constructor(
    private readonly process: BotProcess,
    private readonly terms: BotTerms,
    private readonly seating: Seating,
  ) {
    this.startMs = terms.startMs;
  }

  async ask(question: Question): Promise<Reply> {
    const { process } = this;
    const { stdout, clock } = process;
    // Stderr that came with its last answer belongs to that turn. Asking a rival has read it.
    if (this.seating.isAskedAgain()) await pipesAreRead();
    const chunks = process.stdoutChunks;
    // The last words of a bot that died after its answer belong with the crash.
    if (!process.exit) process.startTurn(question.turn);
    process.send(question.input);
    await this.#awaitAnswer(question);
    const stall = this.#isOpen(question) ? await this.#playOvertime(question) : undefined;
    process.measure();
    // Anything but a plain answer is judged on all that has come. A plain one is spared the wait.
    const isPlain = process.stdoutChunks > chunks && stdout.holdsJust(question.answerLines);
    if (!isPlain) await pipesAreRead();

    let verdict = stall ?? this.#judge(question);
    const hasSpare = process.stdoutChunks > chunks && stdout.hasMoreThan(question.answerLines);
    if (!verdict && hasSpare && !question.mayBeLast) {
      await this.#awaitSilence(question);
      verdict = this.#brokenQuota();
    }
    const ms = clock.chargedMs;
    if (verdict) {
      await process.kill();
      return { ms, fault: { ...verdict, partial: stdout.partial } };
    }
    this.#hasAnswered = true;
    this.#isFloodNew = !stdout.hasOverflowed;
    if (ms >= WORTH_PAUSING_MS && !this.terms.noTimeout) process.pause();
    return { ms, lines: stdout.take(question.answerLines) };
  }

  async dismiss(input: string): Promise<void> {
    const { process } = this;
    const { clock } = process;
    const hasHadItsChance = (): boolean =>
      clock.sleptMs > FAREWELL.sleptMs ||
      clock.chargedMs > FAREWELL.chargedMs ||
      clock.wallMs > stallMs(FAREWELL.chargedMs);
    process.send(input);
    while (!process.exit && !hasHadItsChance() && !this.#brokenQuota()) {
      await process.waitUntil(() => process.exit !== undefined, LOOK_AFTER_MS.first);
      await process.sample();
    }
    await process.kill();
  }

  #isDone({ answerLines }: Question): boolean {
    const { stdout, exit } = this.process;
    return stdout.lines >= answerLines || stdout.hasOverflowed || exit !== undefined;
  }

  /** Whether the bot has neither answered, nor ended, nor gone past a limit. */
  #isOpen(question: Question): boolean {
    return !this.#isDone(question) && !this.#isLate(question.limitMs) && !this.#brokenQuota();
  }

  /** Returns when the turn is no longer open, or has stalled. */
  async #awaitAnswer(question: Question): Promise<void> {
    const { process } = this;
    const isDone = (): boolean => this.#isDone(question);
    // The first turn meets all the threads of a runtime, which are there to stay.
    const oldThreads = this.#hasAnswered ? process.threadsSeen : Number.POSITIVE_INFINITY;
    let delayMs = LOOK_AFTER_MS.first;
    while (!isDone()) {
      await process.waitUntil(isDone, delayMs);
      if (isDone()) return;
      if (!this.terms.noTimeout) this.seating.pauseRivals();
      const wasAsleep = await process.sample();
      if (!this.#isOpen(question)) return;
      if (!this.terms.noTimeout && process.clock.wallMs > stallMs(question.limitMs)) return;
      delayMs = nextLookMs(wasAsleep, process.threadsSeen > oldThreads);
    }
  }

  /** Goes on with a stalled turn until it closes, or until the bot or the machine is to blame. */
  async #playOvertime(question: Question): Promise<Verdict | undefined> {
    this.#overtime.startTurn();
    while (this.#isOpen(question)) {
      const ruling = this.#overtime.ruling(question.limitMs);
      if (ruling === "machine") throw new Error(TOO_BUSY);
      if (ruling === "bot") return this.#endStall(question);
      await this.#lookInOvertime(question);
    }
    return undefined;
  }

  /** Looking again without a rest is how we compete for the bot's core. */
  async #lookInOvertime(question: Question): Promise<void> {
    const { process } = this;
    const isExcused = !this.#overtime.isOutOfPatience && process.isBlocked();
    if (isExcused) await process.waitUntil(() => this.#isDone(question), LOOK_AFTER_MS.thinking);
    this.seating.pauseRivals();
    await process.sample();
    if (isExcused) this.#overtime.excuse();
    else this.#overtime.compete();
  }

  async #endStall(question: Question): Promise<Verdict> {
    const verdict = stallFault(question, this.process.stdout);
    // A bot can keep the disk busy by itself, so the disk is judged only as the bot is ended.
    const [isDiskToBlame] = await Promise.all([
      this.#overtime.isOutOfPatience && isDiskBusy(),
      this.process.kill(),
    ]);
    if (isDiskToBlame) throw new Error(TOO_BUSY);
    return verdict;
  }

  /** Lets a bot that printed more than its answer go on, to tell a few spare lines from a flood. */
  async #awaitSilence({ limitMs }: Question): Promise<void> {
    const { process } = this;
    const { stdout, clock } = process;
    const isDone = (): boolean => stdout.hasOverflowed || process.exit !== undefined;
    while (!isDone() && clock.chargedMs < limitMs / 2 && clock.wallMs < stallMs(limitMs)) {
      const [chunks, chargedMs] = [process.stdoutChunks, clock.chargedMs];
      await process.waitUntil(isDone, LOOK_AFTER_MS.first);
      const hasHadTime = (await process.sample()) || clock.chargedMs > chargedMs + 1;
      if (hasHadTime && process.stdoutChunks === chunks) return;
    }
  }

  #isLate(limitMs: number): boolean {
    return !this.terms.noTimeout && this.process.clock.isOver(limitMs);
  }

  #brokenQuota(): Verdict | undefined {
    return this.process.stdout.hasOverflowed ? outputFault() : this.#brokenMemory();
  }

  #brokenMemory(): Verdict | undefined {
    const { process, terms } = this;
    if (process.peakMb <= terms.memoryMb) return undefined;
    return memoryFault(terms.memoryMb, { usedMb: process.peakMb, stackMb: process.stackMb() });
  }

  #judgeExit(question: Question, exit: Exit): Verdict {
    const { stdout, stderr } = this.process;
    const { unchecked, memoryMb, outOfMemory } = this.terms;
    if (unchecked && !this.#hasAnswered && NOT_STARTED_CODES.includes(exit.code ?? 0)) {
      throw new Error(`${unchecked} could not be started: ${stderr.recent.trim()}`);
    }
    if (
      Number.isFinite(memoryMb) &&
      exit.code !== 0 &&
      saysOutOfMemory(stderr.recent, outOfMemory)
    ) {
      return memoryFault(memoryMb);
    }
    return crashFault(question, stdout, exit, this.terms.causeOfCrash(stderr.recent));
  }

  #judge(question: Question): Verdict | undefined {
    const { process, terms } = this;
    const { stdout, clock, exit } = process;
    if (process.hasBrokenPause) return pauseFault();
    // A flood behind what may be its last answer is a fault only if the bot is asked again.
    const isFloodSpared =
      question.mayBeLast && this.#isFloodNew && stdout.holdsAnswer(question.answerLines);
    const broken = isFloodSpared ? this.#brokenMemory() : this.#brokenQuota();
    if (broken) return broken;
    if (stdout.isTooWordy(question.answerLines)) return wordyFault();
    if (exit && stdout.lines < question.answerLines) return this.#judgeExit(question, exit);
    if (!this.#isLate(question.limitMs)) return undefined;
    const { chargedMs, sleptMs } = clock;
    const isWaitingForInput = sleptMs > 0 && process.isWaitingForInput();
    return timeoutFault(question, stdout, {
      chargedMs,
      sleptMs,
      isWaitingForInput,
      hasReadNothing: !this.#hasAnswered && process.hasReadNothing(),
      stackMb: process.stackMb(),
      flush: terms.flush,
      slowStart: terms.slowStart,
    });
  }
}
