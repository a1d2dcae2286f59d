import { at, mixedRandom, type Random } from "@/engine";
import { Judge, matchesForCheck, type Parameter, searchParameters, shareOf } from "@/ranking";
import { describeWinRate } from "../lab/inquiry";
import type { Series } from "../lab/series";
import {
  type Format,
  matchesPerTrial,
  playedAlike,
  playPairs,
  playToVerdict,
  type Trial,
  type Versions,
} from "../lab/trials";
import { type LocalBot, withVariables } from "../local/bots";
import { spellVariables } from "../local/variables";
import { showProgress } from "../play/status-line";
import { printable } from "../terminal";
import { settingOf, typedWith, variablesOf } from "./parameters";

/** A parameter that changes no answer on this many seeds is taken to do nothing. */
const PROBES = 8;
/** The most of the matches that probing may take. */
const PROBING_SHARE = 0.2;

interface TuningPlan {
  bot: LocalBot;
  typed: string;
  parameters: readonly Parameter[];
  format: Format;
  seed: string;
  matches: number;
}

type Setting = Record<string, number>;

/** Probes, searches and checks. All follows from the seed and the results, so it can be resumed. */
export class Tuning {
  readonly start: Setting;
  best: Setting;
  /** The parameters that changed no answer. They keep their start. */
  idle: readonly Parameter[] = [];
  /** The result against the start, once the search is over and has moved. */
  check: Judge | undefined;
  matches = 0;
  isOver = false;
  readonly #random: Random;
  readonly #matchesPerPair: number;

  constructor(
    private readonly series: Series,
    readonly plan: TuningPlan,
  ) {
    this.start = Object.fromEntries(plan.parameters.map(({ name, start }) => [name, start]));
    this.best = this.start;
    this.#random = mixedRandom(plan.seed);
    this.#matchesPerPair = 2 * matchesPerTrial(plan.format);
  }

  async run(): Promise<void> {
    this.idle = await this.#probe();
    const live = this.plan.parameters.filter((parameter) => !this.idle.includes(parameter));
    if (live.length > 0) await this.#search(live);
    const hasMoved = live.some(({ name }) => this.best[name] !== this.start[name]);
    if (hasMoved) await this.#check();
    this.isOver = true;
  }

  /** Plays other values of each parameter against its start, until they answer differently. */
  async #probe(): Promise<readonly Parameter[]> {
    let suspects = this.plan.parameters;
    for (let round = 0; round < PROBES && suspects.length > 0; round++) {
      const cost = suspects.length * this.#matchesPerPair;
      // The two ends alone are too little to hold a parameter back on.
      if (this.matches + cost > PROBING_SHARE * this.plan.matches) return round > 2 ? suspects : [];
      // One parameter may switch another off, so the others don't always stay at their start.
      const rest = round < PROBES / 2 ? this.start : this.#anySetting();
      const versions = suspects.map((parameter) => {
        const { name, start } = parameter;
        return this.#versions(
          { ...rest, [name]: this.#probeValue(parameter, round) },
          { ...rest, [name]: start },
        );
      });
      const pairs = await this.#play(versions, "trying each parameter");
      suspects = suspects.filter((_, index) => playedAlike(at(pairs, index)));
    }
    return suspects;
  }

  async #search(parameters: readonly Parameter[]): Promise<void> {
    const { matches } = this.plan;
    const bouts = Math.floor(
      (matches - matchesForCheck(matches) - this.matches) / this.#matchesPerPair,
    );
    const search = searchParameters({ parameters, bouts, random: () => this.#random.double() });
    const setting = (values: number[]): Setting => ({
      ...this.start,
      ...settingOf(parameters, values),
    });
    let step = search.next();
    while (!step.done) {
      this.best = setting(step.value.best);
      const versions = step.value.bouts.map(({ first, second }) =>
        this.#versions(setting(first), setting(second)),
      );
      const pairs = await this.#play(versions, spellVariables(variablesOf(this.best), " "));
      step = search.next(pairs.map(([first, second]) => shareOf(first.result, second.result)));
    }
    this.best = setting(step.value);
  }

  /** The search has seen none of these seeds, so its luck does not carry over. */
  async #check(): Promise<void> {
    const { format, matches } = this.plan;
    const judge = new Judge(2 * Math.floor(matchesForCheck(matches) / this.#matchesPerPair));
    this.check = judge;
    const versions = this.#versions(this.best, this.start);
    const seed = this.#random.seed();
    for await (const _ of playToVerdict(this.series, judge, versions, format, seed)) {
      this.#countPair(`checking: ${describeWinRate(judge.comparison())}`);
    }
  }

  async #play(versions: Versions[], status: string): Promise<[Trial, Trial][]> {
    const pairs: [Trial, Trial][] = [];
    const seed = this.#random.seed();
    for await (const pair of playPairs(this.series, versions, this.plan.format, seed)) {
      pairs.push(pair);
      this.#countPair(status);
    }
    return pairs;
  }

  #countPair(status: string): void {
    const before = this.matches;
    this.matches += this.#matchesPerPair;
    showProgress(before, this.matches, this.plan.matches, status);
  }

  /** The range's ends, and then values between them, since both ends may play as the start does. */
  #probeValue(parameter: Parameter, round: number): number {
    const { min, max, start } = parameter;
    let value = [min, max][round] ?? start;
    while (value === start) value = this.#anyValue(parameter);
    return value;
  }

  #anyValue({ min, max, isInteger }: Parameter): number {
    const value = min + (max - min) * this.#random.double();
    return isInteger ? Math.round(value) : value;
  }

  #anySetting(): Setting {
    const { parameters } = this.plan;
    return Object.fromEntries(parameters.map((each) => [each.name, this.#anyValue(each)]));
  }

  #versions(first: Setting, second: Setting): Versions {
    const { bot, typed } = this.plan;
    const botWith = (setting: Setting): LocalBot => {
      const variables = variablesOf(setting);
      return { ...withVariables(bot, variables), name: printable(typedWith(typed, variables)) };
    };
    return [botWith(first), botWith(second)];
  }
}
