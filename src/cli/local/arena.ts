import path from "node:path";
import { at } from "@/engine";
import { createLocalQueue, defaultWorkerCount } from "@/queue/local-queue";
import type { Queue } from "@/queue/queue";
import { withFileNamed } from "@/runner/builds/log";
import { probeSandbox } from "@/runner/host";
import type { MatchJob, MatchResult } from "@/runner/jobs";
import { inheritedLimitWarning } from "@/runner/sandbox/limits";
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
  bots: readonly LocalBot[];
  flags: MatchFlags;
  /** No more workers are started than could be kept busy. */
  mostMatches: number;
  signal: AbortSignal;
}

/** Builds a command's bots and plays its matches, on workers that last until `close`. */
export class Arena {
  private isClosed = false;
  private readonly warnings = new Map<LocalBot, string>();

  private constructor(
    private readonly plan: ArenaPlan,
    private readonly queue: Queue,
    private readonly isSandboxed: boolean,
  ) {
    plan.signal.addEventListener("abort", () => void this.close());
  }

  static async open(plan: ArenaPlan): Promise<Arena> {
    const { setup, bots, flags, mostMatches, signal } = plan;
    const { referee } = setup.game.jobFor(setup.league);
    const hasCode = Boolean(referee) || bots.some(({ program }) => program.kind !== "command");
    const needsSandbox = flags.sandbox && hasCode;
    const sandbox = needsSandbox && (await hasSandbox());
    const limitWarning = inheritedLimitWarning();
    if (limitWarning) console.error(limitWarning);
    signal.throwIfAborted();
    const queue = createLocalQueue({
      workers: Math.min(flags.jobs ?? defaultWorkerCount(), mostMatches),
      cacheFolder: cacheFolder(),
      sandbox,
      loadSource: (hash) =>
        hash === referee?.program.hash
          ? setup.game.refereeSource?.()
          : bots.find(({ program }) => program.kind === "source" && program.hash === hash)?.source,
    });
    return new Arena(plan, queue, sandbox);
  }

  /** Builds every source, so that a compiler's complaint comes before any match. */
  async build(bots = this.plan.bots): Promise<void> {
    for (const bot of bots) {
      if (bot.program.kind !== "source") continue;
      const result = await this.queue.build({ kind: "build", program: bot.program });
      if (result.status === "failed") throw new CommandError(`${bot.name}: ${result.message}`);
      if (result.status === "rejected") throw buildRefusal(bot, result.log);
      if (result.warnings) this.warnings.set(bot, withOwnFileName(bot, result.warnings));
    }
  }

  /** Plays several matches at once, and gives them in the order of the fixtures. */
  async *play(fixtures: Iterable<Fixture>): AsyncGenerator<LocalMatch> {
    const started: { fixture: Fixture; result: Promise<MatchResult> }[] = [];
    for (const fixture of fixtures) {
      started.push({ fixture, result: this.attempt(this.jobFor(fixture)) });
      const excess = started.length - this.queue.workers * MATCHES_AHEAD_PER_WORKER;
      for (const match of started.splice(0, excess)) {
        yield this.finish(match.fixture, await match.result);
      }
    }
    for (const { fixture, result } of started) yield this.finish(fixture, await result);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.queue.close();
  }

  private botsOf({ lineup }: Fixture): readonly LocalBot[] {
    return lineup?.map((index) => at(this.plan.bots, index)) ?? this.plan.bots;
  }

  private jobFor(fixture: Fixture): MatchJob {
    const { setup, flags } = this.plan;
    const { seed, seats } = fixture;
    const bots = this.botsOf(fixture);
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

  private finish(fixture: Fixture, result: MatchResult): LocalMatch {
    this.plan.signal.throwIfAborted();
    if (result.status === "failed") throw new CommandError(this.withAdvice(result.message));
    const entrants = this.botsOf(fixture).map((bot) => ({
      name: bot.name,
      warnings: this.warnings.get(bot),
    }));
    return toLocalMatch(result, entrants, fixture.seats);
  }

  /** An executable that runs in the player's shell may still lack something in the sandbox. */
  private withAdvice(failure: string): string {
    const isOfExecutable = this.plan.bots.some(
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
