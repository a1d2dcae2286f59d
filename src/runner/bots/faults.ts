import { constants } from "node:os";
import { type Question, quote, type RunnerFault } from "@/engine";
import type { Exit } from "../launch";
import { ANSWERS_LIMIT, type StdoutBuffer, UNREAD_LIMIT_KB } from "./stdout-buffer";

/** A fault's words are public, so they may quote stdout but never stderr. */
type Explained = Omit<RunnerFault, "partial">;

type Asked = Pick<Question, "answerLines">;

const OUT_OF_MEMORY =
  /std::bad_alloc|\bMemoryError\b|OutOfMemory|[Oo]ut of memory|memory allocation of \d+ bytes failed|Array buffer allocation failed/;

/** A stack beyond the usual limit of Linux is worth a mention. */
const DEEP_STACK_MB = 8;

const SIGNAL_CAUSES: Record<string, string> = {
  SIGSEGV: "Look for an index out of range, a null pointer or endless recursion.",
  SIGBUS: "Look for a bad pointer.",
  SIGFPE: "Look for a division by zero.",
  SIGABRT: "Look for a failed assertion or an uncaught exception at the end of its stderr.",
  SIGILL: "Look for a function with no return, or an instruction that this processor lacks.",
  SIGXFSZ: "It wrote more than the 8 MB of files that a match allows.",
};

function countLines(count: number): string {
  return count === 1 ? "1 line" : `${count} lines`;
}

function expectedAndGot({ answerLines }: Asked, stdout: StdoutBuffer): string {
  const unfinished = `${quote(stdout.partial.split("\n").at(-1) ?? "")} with no newline after it`;
  const came = [
    ...(stdout.lines > 0 ? [countLines(stdout.lines)] : []),
    ...(stdout.endsMidLine ? [unfinished] : []),
  ];
  return `Expected ${countLines(answerLines)}, but got ${came.join(" and ") || "nothing"}.`;
}

export function outputFault(): Explained {
  return {
    kind: "output",
    detail:
      `The bot printed over ${UNREAD_LIMIT_KB} KB that the game had not asked for. ` +
      "Look for a loop that prints without reading the next turn's input, and print debug text to stderr.",
  };
}

export function wordyFault(): Explained {
  const { spareKb, bytesPerLine } = ANSWERS_LIMIT;
  return {
    kind: "output",
    detail:
      `The bot's answers came to more than ${bytesPerLine} bytes a line, with ${spareKb} KB to spare. ` +
      "Shorten its messages, and print debug text to stderr.",
  };
}

/** The stack is so large that endless recursion runs out of time or memory before it overflows. */
function deepRecursion(stackMb = 0): string | undefined {
  if (stackMb < DEEP_STACK_MB) return undefined;
  return `Its stack had grown to ${Math.round(stackMb)} MB, so look for endless recursion, or a very large local array.`;
}

export function memoryFault(
  limitMb: number,
  { usedMb, stackMb }: { usedMb?: number; stackMb?: number } = {},
): Explained {
  const what =
    usedMb === undefined
      ? `ran out of memory, of which it and its runtime may use ${limitMb} MB`
      : `used ${Math.ceil(usedMb)} MB of memory, and the limit is ${limitMb} MB`;
  const usual = "Look for a very large array, or a list or cache that grows every turn.";
  return { kind: "memory", detail: `The bot ${what}. ${deepRecursion(stackMb) ?? usual}` };
}

export function saysOutOfMemory(stderr: string, ownWords?: RegExp): boolean {
  return OUT_OF_MEMORY.test(stderr) || Boolean(ownWords?.test(stderr));
}

/** bubblewrap and shells report a signal as an exit code of 128 plus its number. */
function signalOf({ code, signal }: Exit): string | undefined {
  return signal ?? Object.entries(constants.signals).find(([, n]) => n + 128 === code)?.[0];
}

function describeExit(exit: Exit, cause: string | undefined): string {
  const signal = signalOf(exit);
  if (signal)
    return `The bot was ended by ${signal}. ${cause ?? SIGNAL_CAUSES[signal] ?? ""}`.trim();
  if (exit.code === 0) {
    return "The bot exited with code 0 before the match was over. It must loop: read a turn, answer, and read the next.";
  }
  return `The bot crashed with exit code ${exit.code}. ${cause ?? "The end of its stderr should say why."}`;
}

export function crashFault(
  question: Asked,
  stdout: StdoutBuffer,
  exit: Exit,
  cause?: string,
): Explained {
  return {
    kind: "crash",
    detail: `${expectedAndGot(question, stdout)} ${describeExit(exit, cause)}`,
  };
}

export function stallFault(question: Question, stdout: StdoutBuffer): Explained {
  return {
    kind: "timeout",
    detail:
      `${expectedAndGot(question, stdout)} ` +
      `The bot was offered far more than its ${Math.round(question.limitMs)} ms, ` +
      "and spent it waiting. Look for a deadlock, or a loop that sleeps, yields or reads files.",
  };
}

export function pauseFault(): Explained {
  return {
    kind: "timeout",
    detail:
      "The bot went on running while it was paused for its opponent's turn. It may think only in its own turns.",
  };
}

interface Overrun {
  chargedMs: number;
  sleptMs: number;
  isWaitingForInput: boolean;
  hasReadNothing: boolean;
  stackMb: number;
  slowStart: string | undefined;
  /** How the bot's language flushes, if its output can be held back at all. */
  flush: string | undefined;
}

function timeUsed({ limitMs, budget }: Question, chargedMs: number): string {
  if (!budget) return `The bot used ${Math.round(chargedMs)} ms of its ${Math.round(limitMs)} ms.`;
  const usedMs = Math.round(budget.usedMs + chargedMs);
  return `The bot used ${usedMs} ms of its ${Math.round(budget.totalMs)} ms for the whole match.`;
}

function whyItWaits(stdout: StdoutBuffer, flush: string | undefined): string {
  const waits = "It was waiting for input, and none is due until it answers.";
  if (stdout.endsMidLine) return `${waits} End every line with a newline.`;
  if (stdout.lines > 0) return `${waits} It printed too few lines: print all of them every turn.`;
  const misread = "it reads no more than the turn's input, and prints an answer on every path.";
  return flush
    ? `${waits} Flush stdout after each answer (${flush}). If it does, check that ${misread}`
    : `${waits} Check that ${misread}`;
}

function whyItIsSlow({ budget }: Question, { hasReadNothing, slowStart = "" }: Overrun): string {
  if (hasReadNothing) {
    const cause =
      "It had not read any input yet, so look for slow imports or set-up, or an endless loop.";
    return `${cause} ${slowStart}`.trim();
  }
  const cure = budget ? "Make each turn cheaper" : "Stop searching sooner";
  return `${cure}, or look for an endless loop or recursion.`;
}

function likelyCause(question: Question, stdout: StdoutBuffer, overrun: Overrun): string {
  if (overrun.isWaitingForInput) return whyItWaits(stdout, overrun.flush);
  if (overrun.sleptMs > overrun.chargedMs / 2) {
    return "It was mostly asleep or blocked, which counts as time used. Look for a sleep, a deadlock, or a wait for more input.";
  }
  return deepRecursion(overrun.stackMb) ?? whyItIsSlow(question, overrun);
}

export function timeoutFault(
  question: Question,
  stdout: StdoutBuffer,
  overrun: Overrun,
): Explained {
  const used = timeUsed(question, overrun.chargedMs);
  const detail =
    stdout.lines >= question.answerLines
      ? `The answer came too late. ${used} ${likelyCause(question, stdout, { ...overrun, isWaitingForInput: false })}`
      : `${expectedAndGot(question, stdout)} ${used} ${likelyCause(question, stdout, overrun)}`;
  return { kind: "timeout", detail };
}
