import type { PackKit } from "@/catalogue/packs/pack-kit";
import { at, type League, leagueRules, lowestLeague, mixedRandom, range } from "@/engine";
import { CommandError } from "../../errors";
import { Arena } from "../../local/arena";
import type { LocalBot } from "../../local/bots";
import type { LocalMatch } from "../../local/match";
import { checkMap, checkPictures } from "./extras";
import type { Findings } from "./findings";
import { unendedInput } from "./inputs";
import { STAND_IN } from "./test-bots";
import { whereabouts } from "./wording";

export interface Trial {
  /** By seat. */
  bots: LocalBot[];
  seed: string;
}

/** A match that could not be finished. */
export class Breakdown extends Error {
  constructor(
    readonly failure: string,
    league: League,
    { bots, seed }: Trial,
  ) {
    const seats = bots.map(({ name }, seat) => `seat ${seat}: ${name}`).join("; ");
    super(`A match failed ${whereabouts({ league, seed }, bots.length)} (${seats}).\n${failure}`);
  }
}

/** Where the parts of a check build their bots and play their matches. */
export class Bench {
  /** By league, a bot that has played there without a fault. */
  readonly regulars = new Map<League, LocalBot>();
  /** The seat counts to play at. */
  seats: readonly number[];
  /** Fixed, so that a check finds the same the next time. */
  readonly #random = mixedRandom("1");

  constructor(
    readonly game: PackKit,
    readonly findings: Findings,
    private readonly sandbox: boolean,
    private readonly signal: AbortSignal,
  ) {
    this.seats = game.seats;
  }

  /** The fewest seats at which bots meet, or else one. */
  get usualSeats(): number {
    return this.seats.find((count) => count > 1) ?? 1;
  }

  regularOf(league: League): LocalBot {
    return this.regulars.get(league) ?? STAND_IN;
  }

  /** A match on a new seed. */
  trial(seats: number, botAt: (seat: number) => LocalBot): Trial {
    return { bots: range(seats).map(botAt), seed: this.#random.seed() };
  }

  /** Gives what is wrong with each bot that does not build. */
  async build(bots: LocalBot[]): Promise<Map<LocalBot, string>> {
    const arena = await this.#open(lowestLeague(this.game), bots, bots.length);
    const refusals = new Map<LocalBot, string>();
    const tryToBuild = (bot: LocalBot): Promise<void> =>
      arena.build([bot]).catch((error: unknown) => {
        if (!(error instanceof CommandError)) throw error;
        refusals.set(bot, error.message);
      });
    await Promise.all(bots.map(tryToBuild)).finally(() => arena.close());
    this.signal.throwIfAborted();
    return refusals;
  }

  /** Gives the matches in order, and throws a `Breakdown` at the first that fails. */
  async *play(league: League, trials: Trial[]): AsyncGenerator<LocalMatch> {
    const bots = [...new Set(trials.flatMap((trial) => trial.bots))];
    const fixtures = trials.map((trial) => ({ ...trial, seats: range(trial.bots.length) }));
    const arena = await this.#open(league, bots, trials.length);
    let played = 0;
    try {
      for await (const match of arena.play(fixtures)) {
        const flaw = unendedInput(match.replay);
        if (flaw) throw new CommandError(flaw);
        played += 1;
        this.findings.matches += 1;
        this.findings.seats.add(match.bots.length);
        checkPictures(this.game, match.replay, this.findings);
        checkMap(match.replay, this.findings);
        yield match;
      }
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      throw new Breakdown(error.message, league, at(trials, played));
    } finally {
      await arena.close();
    }
  }

  async playAll(league: League, trials: Trial[]): Promise<LocalMatch[]> {
    const matches: LocalMatch[] = [];
    for await (const match of this.play(league, trials)) matches.push(match);
    return matches;
  }

  #open(league: League, bots: LocalBot[], mostMatches: number): Promise<Arena> {
    const { game, sandbox } = this;
    const { options } = leagueRules(game, league);
    return Arena.open({
      setup: { game, named: game.id, league, options, seed: "1" },
      bots,
      flags: { shortFlags: [], timeout: true, sandbox },
      mostMatches,
      // An arena never stops listening, and Node warns of many listeners to one signal.
      signal: AbortSignal.any([this.signal]),
    });
  }
}
