import { EventEmitter, once } from "node:events";
import type { Prompt, Reply } from "@/engine";
import { crashFault, outputFault } from "@/runner/bots/faults";
import { planBot } from "@/runner/bots/plans";
import { StdoutBuffer } from "@/runner/bots/stdout-buffer";
import { ensureBuilt } from "@/runner/builds/cache";
import { messageOf } from "@/runner/errors";
import { type Exit, type Launched, launch } from "@/runner/launch";
import { CommandError } from "../errors";
import { buildRefusal } from "../local/arena";
import type { LocalBot } from "../local/bots";
import { cacheFolder } from "../local/cache-folder";
import { counted } from "../terminal";

/** With no clock, a bot that waits for input that is not due would else look like a hang of ours. */
const REMARK_AFTER_MS = 5000;

/** A bot with no clock and no sandbox, which a debugger may hold for as long as it likes. */
export class UnhurriedBot {
  readonly #stdout = new StdoutBuffer();
  readonly #news = new EventEmitter();
  #exit: Exit | undefined;

  private constructor(private readonly launched: Launched) {
    launched.stderr.on("data", (chunk: Buffer) => process.stderr.write(chunk));
    launched.stdout.on("data", (chunk: Buffer) => {
      this.#stdout.add(chunk);
      this.#news.emit("news");
    });
    void launched.exited.then((exit) => {
      this.#exit = exit;
      this.#news.emit("news");
    });
    launched.begin();
  }

  /** Builds the bot as a ladder would, and starts it. */
  static async start(bot: LocalBot, memoryMb: number, env: object = {}): Promise<UnhurriedBot> {
    const { program, source, name } = bot;
    const settings = { cacheFolder: cacheFolder(), sandbox: false };
    const fetchSource = async (): Promise<LocalBot["source"]> => source;
    const explain = (error: unknown): never => {
      throw new CommandError(`${name}: ${messageOf(error)}`);
    };
    if (program.kind === "source") {
      const outcome = await ensureBuilt(program, settings, fetchSource).catch(explain);
      if (!outcome.ok) throw buildRefusal(bot, outcome.log);
    }
    const plan = (await planBot(program, memoryMb, settings, fetchSource).catch(explain)).launch;
    return new UnhurriedBot(await launch({ ...plan, env: { ...plan.env, ...env } }).catch(explain));
  }

  get pid(): number {
    return this.launched.pid;
  }

  /** The reply's time is the wall's, breakpoints and all. */
  async ask({ input, answerLines }: Prompt, turn: number, signal: AbortSignal): Promise<Reply> {
    const stdout = this.#stdout;
    const startedAt = performance.now();
    this.launched.stdin.write(input);
    const remark = setTimeout(() => {
      const printed = `${stdout.lines} of ${counted(answerLines, "line")}`;
      console.error(`Turn ${turn}: the bot has printed ${printed} so far. Ctrl-C stops waiting.`);
    }, REMARK_AFTER_MS).unref();
    while (stdout.lines < answerLines && !stdout.hasOverflowed && !this.#exit) {
      await once(this.#news, "news", { signal });
    }
    clearTimeout(remark);

    const ms = Math.round(performance.now() - startedAt);
    const { partial } = stdout;
    if (stdout.hasOverflowed) return { ms, fault: { ...outputFault(), partial } };
    if (this.#exit && stdout.lines < answerLines) {
      return { ms, fault: { ...crashFault({ answerLines }, stdout, this.#exit), partial } };
    }
    return { ms, lines: stdout.take(answerLines) };
  }

  stop(): Promise<void> {
    return this.launched.kill();
  }
}
