import { endOfStderr, quote } from "@/engine";
import { Meter } from "../clock/meter";
import { messageOf } from "../errors";
import { type Exit, type Launch, type Launched, launch } from "../launch";
import { megabytes } from "../reading/limits";
import { REFEREE_LIMITS as LIMITS } from "./limits";

const NEWLINE = 10;
const STDERR_KEPT = 8192;
const WATCH_EVERY_MS = 250;
const START_FACTOR = 2;

/** A match that its referee could not finish. It is no bot's loss. */
export class RefereeFailure extends Error {}

/** A running referee, as lines to write and to read. It is ended as soon as it passes a limit. */
export class RefereeProcess {
  /** How long it has kept this match waiting. */
  usedMs = 0;
  #unread: Buffer = Buffer.alloc(0);
  #bytes = 0;
  #stderr = "";
  #sentAt = performance.now();
  #allowedSeconds = LIMITS.messageSeconds * START_FACTOR;
  /** Why no more lines will come, to follow "The referee". */
  #end: string | undefined;
  #wake: (() => void) | undefined;
  #meter: Meter | undefined;
  readonly #watch = setInterval(() => this.#checkLimits(), WATCH_EVERY_MS).unref();

  private constructor(private readonly launched: Launched) {
    launched.stdout.on("data", (chunk: Buffer) => this.#receive(chunk));
    launched.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    });
    void launched.exited.then((exit) => this.#stop(describeExit(exit)));
    launched.begin();
  }

  static async start(plan: Launch): Promise<RefereeProcess> {
    const launched = await launch(plan).catch((error: unknown) => {
      throw new Error(`The referee could not be started: ${messageOf(error)}`);
    });
    return new RefereeProcess(launched);
  }

  get isAlive(): boolean {
    return this.#end === undefined;
  }

  /** Gives a process that outlives its match the allowances of a new one. */
  startMatch(): void {
    this.usedMs = 0;
    this.#bytes = 0;
    this.#stderr = "";
    this.#allowedSeconds = LIMITS.messageSeconds * START_FACTOR;
  }

  setNeeded(isNeeded: boolean): void {
    this.launched.setNeeded(isNeeded);
  }

  /** Starts the time for its next message. */
  send(text: string): void {
    if (this.#bytes > 0) this.#allowedSeconds = LIMITS.messageSeconds;
    this.#sentAt = performance.now();
    this.launched.stdin.write(text);
  }

  async readLine(): Promise<string> {
    const startedAt = performance.now();
    let end = this.#unread.indexOf(NEWLINE);
    while (end < 0) {
      if (this.#end) throw await this.failure(`${this.#end}${this.#unfinishedLine()}`);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      end = this.#unread.indexOf(NEWLINE);
    }
    const line = this.#unread.toString("utf8", 0, end);
    this.#unread = this.#unread.subarray(end + 1);
    this.usedMs += performance.now() - startedAt;
    return line.endsWith("\r") ? line.slice(0, -1) : line;
  }

  /** Ends the referee, and words what it did wrong. The problem follows "The referee". */
  async failure(problem: string): Promise<RefereeFailure> {
    await this.kill();
    const stderr = endOfStderr([{ turn: 0, text: this.#stderr }]);
    const lastWords = stderr && `\nThe end of its stderr:\n${stderr}`;
    return new RefereeFailure(`The referee ${problem}${lastWords}`);
  }

  async kill(): Promise<void> {
    this.#stop("was ended.");
    await this.launched.exited;
  }

  #receive(chunk: Buffer): void {
    if (this.#bytes > LIMITS.matchBytes) return;
    this.#bytes += chunk.length;
    this.#unread = this.#unread.length === 0 ? chunk : Buffer.concat([this.#unread, chunk]);
    if (this.#unread.length > LIMITS.messageBytes) {
      this.#overflow(
        `printed over ${megabytes(LIMITS.messageBytes)} at once, the limit for a message.`,
      );
    } else if (this.#bytes > LIMITS.matchBytes) {
      this.#overflow(`printed over ${megabytes(LIMITS.matchBytes)}, the limit for a match.`);
    }
    this.#wakeReader();
  }

  #overflow(problem: string): void {
    this.#bytes = Number.POSITIVE_INFINITY;
    this.#unread = Buffer.alloc(0);
    this.#stop(problem);
  }

  #checkLimits(): void {
    this.#meter ??= new Meter(this.launched.pid, this.launched.scratch);
    this.#meter.findChildren();
    // The meter weighs only the threads that a reading has found.
    this.#meter.read();
    if (this.#meter.memoryMb() > LIMITS.memoryMb) {
      this.#stop(`used more than its ${LIMITS.memoryMb} MB of memory.`);
    } else if (this.usedMs > LIMITS.matchSeconds * 1000) {
      this.#stop(`used more than its ${LIMITS.matchSeconds} seconds for a match.`);
    } else if (this.#wake && performance.now() - this.#sentAt > this.#allowedSeconds * 1000) {
      this.#stop(
        `sent no message for ${this.#allowedSeconds} seconds. ` +
          "Look for an endless loop, or for a message that is not flushed.",
      );
    }
  }

  #stop(problem: string): void {
    if (this.#end) return;
    this.#end = problem;
    clearInterval(this.#watch);
    this.#meter?.close();
    void this.launched.kill();
    this.#wakeReader();
  }

  #wakeReader(): void {
    this.#wake?.();
    this.#wake = undefined;
  }

  #unfinishedLine(): string {
    if (this.#unread.length === 0) return "";
    return ` It had printed ${quote(this.#unread.toString())}, with no newline after it.`;
  }
}

function describeExit({ code, signal }: Exit): string {
  return `${signal ? `was ended by ${signal}` : `exited with code ${code}`} before the match was over.`;
}
