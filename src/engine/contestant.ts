import type { Limits } from "./manifest";
import type { Prompt, Reply } from "./rules";

export interface Question extends Omit<Prompt, "seat"> {
  turn: number;
  limitMs: number;
  /** Present when the limit is what is left of a budget for the whole match. */
  budget?: { totalMs: number; usedMs: number };
}

/** A bot as the match loop sees it. The runner makes one from a process; tests, from a function. */
export interface Contestant {
  /** Rejects only for a failure of ours, which voids the match. A bot's own failure is a reply. */
  ask(question: Question): Promise<Reply>;
  /** Sends a last input that wants no answer. Nothing the bot does after it counts. */
  dismiss?(input: string): Promise<void>;
  /** The time that an empty program in the bot's language is allowed for starting. */
  startMs?: number;
}

const NO_LIMIT = Number.POSITIVE_INFINITY;

type Asker = (prompt: Prompt, turn: number) => Promise<Reply>;

/** Keeps one bot's account of time, and puts the limit that follows from it on each question. */
export function withTimeLimits(contestant: Contestant, limits: Limits): Asker {
  const freeMs = limits.startIsFree ? (contestant.startMs ?? 0) : 0;
  const totalMs = (limits.matchMs ?? NO_LIMIT) + freeMs;
  let answerMs = (limits.firstAnswerMs ?? NO_LIMIT) + freeMs;
  let usedMs = 0;

  return async ({ input, answerLines, mayBeLast, limitMs: ownMs = answerMs }, turn) => {
    const leftMs = totalMs - usedMs;
    const limitMs = Math.min(leftMs, ownMs);
    const budget = leftMs <= ownMs ? { totalMs, usedMs } : undefined;
    const reply = await contestant.ask({ input, answerLines, mayBeLast, turn, limitMs, budget });
    usedMs += reply.ms;
    // A bot that was only sent input may still be starting.
    if (answerLines > 0) answerMs = limits.answerMs ?? NO_LIMIT;
    // Finer times would be noise, and noise is what makes a stored replay large.
    const ms = Math.round(reply.ms * 10) / 10;
    return reply.fault ? { ms, fault: reply.fault } : { ms, lines: reply.lines };
  };
}
