import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { PACKAGE_ROOT } from "@/runner/package-root";
import type { Answers, Question } from "./thread";

const THREAD_SCRIPT = path.join(PACKAGE_ROOT, "dist", "analyst.js");
const RETRY_AFTER_MS = 30_000;
/** Every league waits out the rest after a large one's fit. */
const LONGEST_REST_MS = 20_000;

interface Pace {
  /** The least time between two answers. */
  restMs: number;
  /** How many times as long as an answer took to rest after it. */
  restRatio: number;
}

/**
 * Answers questions about the match log on a thread of its own, as a large fit would hold up every
 * page. A question that is asked again while it waits is answered once.
 */
export class Analyst<Kind extends Question["kind"]> {
  private readonly waiting = new Map<string, Extract<Question, { kind: Kind }>>();
  private thread: Worker | undefined;
  private isBusy = false;
  private isStopped = false;

  constructor(
    private readonly databaseFile: string,
    private readonly pace: Pace,
    private readonly log: Logger,
    private readonly onAnswer: (
      question: Extract<Question, { kind: Kind }>,
      answer: Answers[Kind],
    ) => void,
  ) {}

  ask(question: Extract<Question, { kind: Kind }>): void {
    this.waiting.set(JSON.stringify(question), question);
    if (!this.isBusy) void this.work();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.thread?.terminate();
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    // Questions are asked inside transactions, whose writes the thread can't see until they end.
    await sleep(0);
    for (const [key, question] of this.waiting) {
      if (this.isStopped) return;
      this.waiting.delete(key);
      await sleep(await this.answer(question), undefined, { ref: false });
    }
    this.isBusy = false;
  }

  /** Gives the time to rest before the next question. */
  private async answer(question: Extract<Question, { kind: Kind }>): Promise<number> {
    const startedAt = performance.now();
    try {
      this.thread ??= new Worker(THREAD_SCRIPT, { workerData: this.databaseFile });
      this.thread.postMessage(question);
      const [answer] = await once(this.thread, "message");
      if (!this.isStopped) this.onAnswer(question, answer);
    } catch (error) {
      this.log.error({ err: error, question }, "An analysis failed");
      void this.thread?.terminate();
      this.thread = undefined;
      setTimeout(() => this.ask(question), RETRY_AFTER_MS).unref();
    }
    const restMs = this.pace.restRatio * (performance.now() - startedAt);
    return Math.max(this.pace.restMs, Math.min(LONGEST_REST_MS, restMs));
  }
}
