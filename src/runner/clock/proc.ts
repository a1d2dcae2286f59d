import { closeSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";

// Files in /proc vanish with their process at any moment, so here a failed read is no error.

export function readText(file: string): string | undefined {
  try {
    return readFileSync(file, "latin1");
  } catch {
    return undefined;
  }
}

export function threadsOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map(Number);
  } catch {
    return [];
  }
}

export function childrenOf(pid: number, thread: number): number[] {
  const listed = readText(`/proc/${pid}/task/${thread}/children`) ?? "";
  return listed.split(" ").filter(Boolean).map(Number);
}

const buffer = Buffer.alloc(4096);

/** A file that is read on every turn. Keeping it open saves most of the cost. */
export class ProcFile {
  #fd: number | undefined;

  constructor(private readonly file: string) {}

  read(): string | undefined {
    try {
      this.#fd ??= openSync(this.file, "r");
      return buffer.toString("latin1", 0, readSync(this.#fd, buffer, 0, buffer.length, 0));
    } catch {
      return undefined;
    }
  }

  close(): void {
    if (this.#fd !== undefined) closeSync(this.#fd);
    this.#fd = undefined;
  }
}

interface Stat {
  state: string;
  threads: number;
  /** With that of ended threads and children, but rounded down to ticks of 10 ms. */
  cpuMs: number;
}

const TICK_MS = 10;

export function parseStat(text: string): Stat {
  // The fields follow the program's name, which may itself hold spaces and brackets.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ", 18);
  const ticks = Number(fields[11]) + Number(fields[12]) + Number(fields[13]) + Number(fields[14]);
  return { state: fields[0] ?? "X", threads: Number(fields[17]), cpuMs: ticks * TICK_MS };
}
