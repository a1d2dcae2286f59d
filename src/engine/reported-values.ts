// What a bot reports on stderr, in the lines that psyleague and cgarena read.
import { maxBy } from "./lists";
import { quote } from "./parsed";
import { excessOf, parsePair, VALUE_LIMITS, type Values, valuesFrom } from "./values";

/** The numbers that a bot reported under one key, as `[turn, number]`, by rising turn. */
export interface ValueHistory {
  key: string;
  points: [number, number][];
}

/** All that one bot reported in a match. It is as private as the bot's stderr. */
export interface ReportedValues {
  /** The last value of each `[PDATA]` key. */
  playerData: Values;
  /** The last value of each `[TDATA]` key. */
  testData: Values;
  /** Of the `[PDATA]` keys. */
  histories: ValueHistory[];
  /** The first thing that was left out, and why. It follows the bot's name. */
  warning?: string;
}

/** Of all a bot's histories together. */
export const MOST_POINTS = 10_000;

const TAG = /^\s*\[([PT])DATA\](?:\[(\d{1,9})\])?(.*)$/s;

export function isTagged(line: string): boolean {
  return TAG.test(line);
}

/** One key's numbers. Once thinned it keeps one for each `span` turns, the last to come. */
class History {
  #points = new Map<number, [number, number]>();
  #span = 1;

  get size(): number {
    return this.#points.size;
  }

  get points(): [number, number][] {
    return [...this.#points.values()].sort(([a], [b]) => a - b);
  }

  add(turn: number, number: number): void {
    this.#points.set(Math.floor(turn / this.#span), [turn, number]);
  }

  thin(): void {
    const { points } = this;
    this.#span *= 2;
    this.#points = new Map();
    for (const point of points) this.add(...point);
  }
}

/** Gathers one bot's values from the lines of its stderr. No line is a fault. */
export class ValueCollector {
  readonly #playerData = new Map<string, number | string>();
  readonly #testData = new Map<string, number | string>();
  readonly #histories = new Map<string, History>();
  #points = 0;
  #warning: string | undefined;

  /** `turn` is the one on which the line was printed. The line may name another. */
  read(line: string, turn: number): void {
    const [, tag, namedTurn, rest = ""] = TAG.exec(line) ?? [];
    if (!tag) return;
    const pair = rest.trimStart().startsWith("[") ? undefined : parsePair(rest);
    const data = tag === "P" ? this.#playerData : this.#testData;
    const flaw = pair ? this.#flawOf(pair, data) : `is not like "[${tag}DATA] key = value"`;
    if (!pair || flaw) {
      this.warn(`printed ${quote(line.trim())}, which ${flaw}. Such lines are left out.`);
      return;
    }
    const [key, value] = pair;
    data.set(key, value);
    if (tag === "P" && typeof value === "number") this.#plot(key, Number(namedTurn ?? turn), value);
  }

  warn(warning: string): void {
    this.#warning ??= warning;
  }

  finish(): ReportedValues {
    return {
      playerData: valuesFrom(this.#playerData),
      testData: valuesFrom(this.#testData),
      histories: [...this.#histories].map(([key, { points }]) => ({ key, points })),
      warning: this.#warning,
    };
  }

  #flawOf(pair: [string, number | string], data: Map<string, unknown>): string | undefined {
    const excess = excessOf(pair);
    if (excess) return `has ${excess}`;
    const isFull = this.#playerData.size + this.#testData.size >= VALUE_LIMITS.keys;
    return isFull && !data.has(pair[0]) ? `goes past ${VALUE_LIMITS.keys} keys` : undefined;
  }

  #plot(key: string, turn: number, number: number): void {
    const history = this.#histories.get(key) ?? new History();
    this.#histories.set(key, history);
    this.#change(history, () => history.add(turn, number));
    while (this.#points > MOST_POINTS) {
      const longest = maxBy(this.#histories.values(), ({ size }) => size) ?? history;
      this.#change(longest, () => longest.thin());
    }
  }

  #change(history: History, change: () => void): void {
    this.#points -= history.size;
    change();
    this.#points += history.size;
  }
}
