import path from "node:path";
import { at } from "@/engine";
import { createLocalQueue, defaultWorkerCount } from "@/queue/local-queue";
import type { LoadSource, Queue } from "@/queue/queue";
import { withFileNamed } from "@/runner/builds/log";
import { probeSandbox } from "@/runner/host";
import type { MatchJob, MatchResult } from "@/runner/jobs";
import { inheritedLimitWarning } from "@/runner/sandbox/limits";
import type { Source } from "@/runner/source";
import { CommandError } from "../errors";
import type { LocalBot } from "./bots";
import { cacheFolder } from "./cache-folder";
import type { MatchFlags } from "./flags";
import { type LocalMatch, toLocalMatch } from "./match";
import type { Fixture } from "./schedule";
import type { Setup } from "./setup";

/** A failure of ours, such as a stalled machine, is no bot's loss: the match is played again. */
const ATTEMPTS = 3;
/** Results come out in order, so workers run this far ahead of a long match to stay busy. */
const MATCHES_AHEAD_PER_WORKER = 8;

export interface ArenaPlan {
  setup: Setup;
  /** Those that are known from the start. Others must be built before they play. */
  bots: readonly LocalBot[];
  flags: MatchFlags;
  /** No more workers are started than could be kept busy. */
  mostMatches: number;
  signal: AbortSignal;
  /** For bots that come without their sources, as those of a league do. */
  savedSource?: LoadSource;
}

/** Builds a command's bots and plays its matches, on workers that last until `close`. */
export class Arena {
  private isClosed = false;
  private readonly queue: Queue;
  /** Those of the plan and those built since, whose sources a worker may ask for. */
  private readonly bots: Set<LocalBot>;
  /** By a source's hash. */
  private readonly warnings = new Map<string, string>();

  private constructor(
    private readonly plan: ArenaPlan,
    private readonly isSandboxed: boolean,
  ) {
    this.bots = new Set(plan.bots);
    this.queue = createLocalQueue({
      workers: Math.min(plan.flags.jobs ?? defaultWorkerCount(), plan.mostMatches),
      cacheFolder: cacheFolder(),
      sandbox: isSandboxed,
      loadSource: (hash) => this.sourceWith(hash),
    });
    plan.signal.addEventListener("abort", () => void this.close());
  }

  static async open(plan: ArenaPlan): Promise<Arena> {
    const { setup, bots, flags, signal } = plan;
    const { referee } = setup.game.jobFor(setup.league);
    const hasCode = Boolean(referee) || bots.some(({ program }) => program.kind !== "command");
    const needsSandbox = flags.sandbox && hasCode;
    const sandbox = needsSandbox && (await hasSandbox());
    const limitWarning = inheritedLimitWarning();
    if (limitWarning) console.error(limitWarning);
    signal.throwIfAborted();
    return new Arena(plan, sandbox);
  }

  /** Builds every source, so that a compiler's complaint comes before any match. */
  async build(bots = this.plan.bots): Promise<void> {
    for (const bot of bots) {
      const { program } = bot;
      this.bots.add(bot);
      if (program.kind !== "source" || !bot.source) continue;
      const result = await this.queue.build({ kind: "build", program });
      if (result.status === "failed") throw new CommandError(`${bot.name}: ${result.message}`);
      if (result.status === "rejected") throw buildRefusal(bot, result.log);
      if (result.warnings) this.warnings.set(program.hash, withOwnFileName(bot, result.warnings));
    }
  }

  /** Plays several matches at once, and gives them in the order of the fixtures. */
  play(fixtures: Iterable<Fixture>): AsyncGenerator<LocalMatch> {
    return this.inOrder(fixtures, (fixture) => this.playOne(fixture));
  }

  /** Starts as many tasks as keep the workers busy, and gives their results in the items' order. */
  async *inOrder<Item, Result>(
    items: Iterable<Item>,
    task: (item: Item) => Promise<Result>,
  ): AsyncGenerator<Result> {
    const started: Promise<Result>[] = [];
    for (const item of items) {
      const result = task(item);
      // A failure is thrown when its turn comes, unless the caller has had enough by then.
      result.catch(() => {});
      started.push(result);
      const excess = started.length - this.queue.workers * MATCHES_AHEAD_PER_WORKER;
      for (const each of started.splice(0, excess)) yield await each;
    }
    for (const each of started) yield await each;
  }

  async playOne(fixture: Fixture): Promise<LocalMatch> {
    const result = await this.attempt(this.jobFor(fixture));
    this.plan.signal.throwIfAborted();
    if (result.status === "failed") {
      throw new CommandError(this.withAdvice(result.message, fixture.bots));
    }
    const entrants = fixture.bots.map(({ name, program }) => ({
      name,
      warnings: program.kind === "source" ? this.warnings.get(program.hash) : undefined,
    }));
    return toLocalMatch(result, entrants, fixture.seats);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.queue.close();
  }

  private sourceWith(hash: string): Source | undefined {
    const { game, league } = this.plan.setup;
    if (hash === game.jobFor(league).referee?.program.hash) return game.refereeSource?.();
    const owner = [...this.bots].find(
      ({ program, source }) => source && program.kind === "source" && program.hash === hash,
    );
    return owner?.source ?? this.plan.savedSource?.(hash);
  }

  private jobFor({ seed, bots, seats }: Fixture): MatchJob {
    const { setup, flags } = this.plan;
    const { game, league, options } = setup;
    const programs = seats.map((_, seat) => at(bots, seats.indexOf(seat)).program);
    const noTimeout = !flags.timeout;
    return { kind: "match", ...game.jobFor(league), league, options, seed, programs, noTimeout };
  }

  private async attempt(job: MatchJob): Promise<MatchResult> {
    for (let attempt = 1; ; attempt++) {
      const result = await this.queue.play(job);
      if (result.status === "played" || result.isReferees || attempt === ATTEMPTS || this.isClosed)
        return result;
    }
  }

  /** An executable that runs in the player's shell may still lack something in the sandbox. */
  private withAdvice(failure: string, bots: readonly LocalBot[]): string {
    const isOfExecutable = bots.some(
      ({ program }) => program.kind === "executable" && failure.startsWith(program.path),
    );
    if (!this.isSandboxed || !isOfExecutable) return failure;
    return `${failure}\nThe sandbox shows only the system's folders. If its #! line or a library lies elsewhere, add --no-sandbox.`;
  }
}

export function buildRefusal(bot: LocalBot, log: string): CommandError {
  return new CommandError(`${bot.name} does not build.\n${withOwnFileName(bot, log)}`);
}

/** Lets an editor's terminal link a compiler's `file:line` to the file. */
function withOwnFileName({ source, file }: LocalBot, log: string): string {
  if (!source || !file) return log.trimEnd();
  // A server has already put the file's name there, but knows nothing of its folder.
  const named = withFileNamed(log, source.entry, path.basename(file));
  return withFileNamed(named, path.basename(file), file).trimEnd();
}

async function hasSandbox(): Promise<boolean> {
  const sandbox = await probeSandbox();
  if (sandbox.available) return true;
  console.error(`Bots run with no sandbox here. ${sandbox.reason} See: botladder doctor`);
  return false;
}
