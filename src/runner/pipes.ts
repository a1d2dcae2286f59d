// Node's own "pipes" to a child are sockets, which it can't open again as /dev/stdin. These are real.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { Socket } from "node:net";
import os from "node:os";
import path from "node:path";
import { range } from "@/engine";
import { findPrograms } from "./find-program";

const { O_RDONLY, O_WRONLY, O_NONBLOCK } = fs.constants;

/** What a pipe holds on Linux. */
export const PIPE_BYTES = 65_536;

/**
 * Making them takes a process, so enough for a few matches are made at once. Not more, since Linux
 * shrinks a user's pipes once there are a thousand.
 */
const MADE_AT_ONCE = 18;
/** A write to a pipe updates its time stamp, which must not wait for a disk. */
const IN_MEMORY = "/dev/shm";

interface Pipe {
  read: number;
  write: number;
}

const spare: Pipe[] = [];

function makePipes(): void {
  const base = fs.existsSync(IN_MEMORY) ? IN_MEMORY : os.tmpdir();
  const folder = fs.mkdtempSync(path.join(base, "botladder-"));
  try {
    const files = range(MADE_AT_ONCE).map((index) => path.join(folder, `${index}`));
    // A bot may run as another user. The folder keeps everyone else out.
    execFileSync(findPrograms("mkfifo", ["/bin"])[0] ?? "mkfifo", ["-m", "666", ...files]);
    for (const file of files) {
      const read = fs.openSync(file, O_RDONLY | O_NONBLOCK);
      spare.push({ read, write: fs.openSync(file, O_WRONLY) });
    }
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

function takePipe(): Pipe {
  if (spare.length === 0) makePipes();
  return spare.pop() as Pipe;
}

/** A program's three standard streams. */
export class Streams {
  readonly stdin: Socket;
  readonly stdout: Socket;
  readonly stderr: Socket;
  /** To give to the program, and then to close here. */
  readonly #theirs: number[];
  readonly #input: number;

  constructor() {
    const [input, output, errors] = [takePipe(), takePipe(), takePipe()];
    this.#input = input.write;
    this.#theirs = [input.read, output.write, errors.write];
    this.stdin = new Socket({ fd: input.write, readable: false });
    this.stdout = new Socket({ fd: output.read, writable: false });
    this.stderr = new Socket({ fd: errors.read, writable: false });
    for (const stream of this.all) stream.on("error", () => {});
  }

  get all(): Socket[] {
    return [this.stdin, this.stdout, this.stderr];
  }

  handTo<Child>(spawn: (descriptors: number[]) => Child): Child {
    try {
      return spawn(this.#theirs);
    } catch (error) {
      this.close();
      throw error;
    } finally {
      for (const descriptor of this.#theirs) fs.closeSync(descriptor);
    }
  }

  /** How many bytes of its input the program has read. Finding out takes the rest away from it. */
  takeCountRead(): number | undefined {
    if (this.stdin.destroyed) return undefined;
    let reader: number | undefined;
    try {
      reader = fs.openSync(`/proc/self/fd/${this.#input}`, O_RDONLY | O_NONBLOCK);
      const unread = fs.readSync(reader, Buffer.allocUnsafe(2 ** 20));
      return this.stdin.bytesWritten - unread;
    } catch {
      // Nothing is left, or the system has no /proc.
      return undefined;
    } finally {
      if (reader !== undefined) fs.closeSync(reader);
    }
  }

  close(): void {
    for (const stream of this.all) stream.destroy();
  }
}
