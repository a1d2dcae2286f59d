import { existsSync, statfsSync } from "node:fs";
import { sum } from "@/engine";
import { CompilerThreads, type ThreadSign } from "./compilers";
import { childrenOf, ProcFile, parseStat, readText, threadsOf } from "./proc";

/** What a program has used since it began. */
export interface Usage {
  /** Processor time that was seen exactly, thread by thread. */
  exactMs: number;
  /** Processor time of threads that ended unseen. The kernel tells it late, in coarse ticks. */
  coarseMs: number;
  /** Time spent waiting for a core, or for the runtime's compiler. */
  waitMs: number;
}

interface Thread {
  times: ProcFile;
  stat: ProcFile;
  cpuMs: number;
  waitMs: number;
}

interface Process {
  stat: ProcFile;
  threads: Map<number, Thread>;
}

/** Without these figures, as on macOS, a bot always seems asleep and is charged wall time. */
const HAS_FIGURES = existsSync("/proc/self/schedstat");

/** Waiting in the kernel: for the host's disk, a lock or much else. */
const BLOCKED_STATE = "D";
/** Running, waiting for a core, or blocked. */
const BUSY_STATES = ["R", BLOCKED_STATE];
const ENDED_STATES = ["Z", "X"];
/** `^` would also match after a carriage return, which a thread can put in its name. */
const MEMORY_LINES = /\n(?:RssAnon|RssShmem|VmPTE|VmSwap):\s+(\d+)/g;
/** A sandbox's only shared memory is its files, which have a quota of their own. */
const PRIVATE_MEMORY_LINES = /\n(?:RssAnon|VmPTE|VmSwap):\s+(\d+)/g;
/** A read of it, or a `select` of it alone with no time limit, which is how Haskell waits. */
const READS_STDIN =
  process.arch === "arm64"
    ? /^(63|65) 0x0 |^72 0x1 (\S+ ){3}0x0 /
    : /^(0|19) 0x0 |^(23|270) 0x1 (\S+ ){3}0x0 /;
/** What the kernel spends on one file, even an empty one. */
const KB_PER_FILE = 1;

/**
 * A survey costs more than a trivial turn. Every longer turn ends with one, and a new thread's time
 * is counted from its birth, so nothing escapes in between.
 */
const SURVEY_EVERY_MS = 1;

/** Reads a program's time and memory from /proc. */
export class Meter {
  readonly #processes = new Map<number, Process>();
  readonly #usage: Usage = { exactMs: 0, coarseMs: 0, waitMs: 0 };

  readonly #compilers: CompilerThreads;
  /** Processor time that is in no figure of the usage but `waitMs`. */
  #excusedMs = 0;

  #surveyedAt = Number.NEGATIVE_INFINITY;
  #threadsSeen = 0;

  /** `scratch` is where a sandbox writes. A program without one may start other processes. */
  constructor(
    private readonly pid: number,
    private readonly scratch: string | undefined,
    compilerThreads?: readonly ThreadSign[],
  ) {
    this.#compilers = new CompilerThreads(compilerThreads);
    this.#add(pid);
  }

  get pids(): number[] {
    return [...this.#processes.keys()];
  }

  /** How many threads the program has been seen to start. */
  get threadsSeen(): number {
    return this.#threadsSeen;
  }

  read(): Usage {
    const now = performance.now();
    if (now - this.#surveyedAt < SURVEY_EVERY_MS) {
      for (const { threads } of this.#processes.values()) this.#readThreads(threads);
    } else {
      this.#surveyedAt = now;
      this.#survey();
    }
    const { exactMs, coarseMs, waitMs } = this.#usage;
    return { exactMs, coarseMs, waitMs };
  }

  /** Reads the threads that we know, and also looks for new ones and the time of ended ones. */
  #survey(): void {
    const usage = this.#usage;
    let tickedMs = 0;
    for (const [pid, { stat, threads }] of this.#processes) {
      const text = HAS_FIGURES ? stat.read() : undefined;
      if (text === undefined) {
        if (pid !== this.pid) this.#drop(pid);
        continue;
      }
      const { cpuMs, threads: count } = parseStat(text);
      tickedMs += cpuMs;
      if (this.#compilers.isLooking && pid === this.pid)
        this.#compilers.lookAmong(namedThreads(pid));
      this.#readThreads(threads);
      if (threads.size === count) continue;
      const known = threads.size;
      addThreads(pid, threads);
      this.#threadsSeen += threads.size - known;
      this.#readThreads(threads);
    }
    usage.coarseMs = Math.max(usage.coarseMs, tickedMs - usage.exactMs - this.#excusedMs);
  }

  /** Looks for processes that an unconfined program has started. */
  findChildren(): void {
    if (this.scratch) return;
    for (const pid of this.#processes.keys()) {
      for (const child of threadsOf(pid).flatMap((id) => childrenOf(pid, id))) this.#add(child);
    }
  }

  /** Whether the program is alive and, by its own choice, doing nothing. */
  isAsleep(): boolean {
    if (!HAS_FIGURES) return true;
    let isAlive = false;
    for (const { stat, threads } of this.#processes.values()) {
      for (const thread of threads.values()) {
        const text = thread.stat.read();
        if (text === undefined) return false;
        const { state } = parseStat(text);
        if (BUSY_STATES.includes(state)) return false;
        isAlive ||= !ENDED_STATES.includes(state);
      }
      // A thread that we have not met yet may be the one at work.
      const text = stat.read();
      if (text === undefined || parseStat(text).threads !== threads.size) return false;
    }
    return isAlive;
  }

  isBlocked(): boolean {
    return [...this.#processes.values()].some(({ threads }) =>
      [...threads.values()].some(
        ({ stat }) => parseStat(stat.read() ?? "").state === BLOCKED_STATE,
      ),
    );
  }

  isWaitingForInput(): boolean {
    return this.pids.some((pid) =>
      threadsOf(pid).some((id) =>
        READS_STDIN.test(readText(`/proc/${pid}/task/${id}/syscall`) ?? ""),
      ),
    );
  }

  /** Memory that the program has filled, without the files that it shares with others. */
  memoryMb(): number {
    const pattern = this.scratch ? PRIVATE_MEMORY_LINES : MEMORY_LINES;
    const processesKb = sum(
      [...this.#processes].map(([pid, { threads }]) => memoryKb(pid, threads, pattern)),
    );
    return (processesKb + this.#scratchFiles() * KB_PER_FILE) / 1024;
  }

  /** How far the first thread's stack has grown. */
  stackMb(): number {
    return (
      Number(/\nVmStk:\s+(\d+)/.exec(readText(`/proc/${this.pid}/status`) ?? "")?.[1] ?? 0) / 1024
    );
  }

  close(): void {
    for (const pid of this.pids) this.#drop(pid);
  }

  #scratchFiles(): number {
    if (!this.scratch) return 0;
    try {
      const { files, ffree } = statfsSync(this.scratch);
      return files - ffree;
    } catch {
      return 0;
    }
  }

  #readThreads(threads: Map<number, Thread>): void {
    for (const [id, thread] of threads) {
      const text = thread.times.read();
      if (text === undefined) {
        closeThread(thread);
        threads.delete(id);
        continue;
      }
      const cpuMs = Number.parseInt(text, 10) / 1e6;
      const waitMs = Number.parseInt(text.slice(text.indexOf(" ")), 10) / 1e6;
      const usedMs = Math.max(0, cpuMs - thread.cpuMs);
      const excusedMs = this.#compilers.excuse(id, usedMs);
      this.#excusedMs += excusedMs;
      this.#usage.exactMs += usedMs - excusedMs;
      this.#usage.waitMs += Math.max(0, waitMs - thread.waitMs) + excusedMs;
      thread.cpuMs = cpuMs;
      thread.waitMs = waitMs;
    }
  }

  #add(pid: number): void {
    if (this.#processes.has(pid)) return;
    this.#processes.set(pid, { stat: new ProcFile(`/proc/${pid}/stat`), threads: new Map() });
  }

  #drop(pid: number): void {
    const dropped = this.#processes.get(pid);
    dropped?.stat.close();
    dropped?.threads.forEach(closeThread);
    this.#processes.delete(pid);
  }
}

function addThreads(pid: number, threads: Map<number, Thread>): void {
  for (const id of threadsOf(pid)) {
    if (threads.has(id)) continue;
    const folder = `/proc/${pid}/task/${id}`;
    const [times, stat] = [new ProcFile(`${folder}/schedstat`), new ProcFile(`${folder}/stat`)];
    threads.set(id, { times, stat, cpuMs: 0, waitMs: 0 });
  }
}

/** The oldest first. Ids rise from the process's own, until they run out and start again. */
function namedThreads(pid: number): { id: number; name: string }[] {
  const ageOrder = (a: number, b: number): number => Number(a < pid) - Number(b < pid) || a - b;
  return threadsOf(pid)
    .sort(ageOrder)
    .map((id) => ({ id, name: readText(`/proc/${pid}/task/${id}/comm`) ?? "" }));
}

function closeThread({ times, stat }: Thread): void {
  times.close();
  stat.close();
}

/** Any live thread tells the whole process's memory, but the first may have ended. */
function memoryKb(pid: number, threads: Map<number, Thread>, pattern: RegExp): number {
  for (const id of threads.keys()) {
    const lines = [...(readText(`/proc/${pid}/task/${id}/status`) ?? "").matchAll(pattern)];
    if (lines.length > 0) return sum(lines.map((line) => Number(line[1])));
  }
  return 0;
}
