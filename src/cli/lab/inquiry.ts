import { quote } from "@/engine";
import {
  combined,
  formatShare,
  groupsOf,
  type Rate,
  type Score,
  type ScoresByValue,
  type Split,
} from "@/ranking";
import { printable, table } from "../terminal";
import { holds } from "./conditions";
import { type Facts, factNamed } from "./facts";
import type { DataFlags } from "./flags";

/** A bot may make up new names in every match. */
const MOST_NAMES = 200;

/** Answers `--where` and `--split` for matches that pass by one at a time. */
export class Inquiry {
  /** The full names of the facts that have been seen. */
  readonly names = new Set<string>();
  /** Of all that was added. */
  score = combined([]);
  readonly #unseen: Set<string>;
  readonly #splits: Map<string, ScoresByValue>;

  constructor(private readonly flags: DataFlags) {
    const { where = [], split = [] } = flags;
    this.#unseen = new Set([...where.map(({ name }) => name), ...split]);
    this.#splits = new Map(split.map((name) => [name, new Map()]));
  }

  admits(facts: Facts): boolean {
    for (const name of facts.keys()) if (this.names.size < MOST_NAMES) this.names.add(name);
    for (const name of this.#unseen) {
      if (factNamed(facts, name) !== undefined) this.#unseen.delete(name);
    }
    return (this.flags.where ?? []).every((condition) => holds(condition, facts));
  }

  add(facts: Facts, score: Score): void {
    this.score = combined([this.score, score]);
    for (const [name, scores] of this.#splits) {
      const value = factNamed(facts, name);
      scores.set(value, combined([scores.get(value) ?? combined([]), score]));
    }
  }

  splits(): Split[] {
    return [...this.#splits].map(([by, scores]) => ({ by, groups: groupsOf(scores) }));
  }

  /** Bots report what they like, so a misspelled name shows only once the matches are there. */
  complaints(): string[] {
    if (this.names.size === 0) return [];
    const known = printable([...this.names].join(", "));
    return [...this.#unseen].map(
      (name) => `No match has a value ${quote(name)}. They have: ${known}.`,
    );
  }
}

export function describeWinRate({ winRate, interval: [low, high] }: Rate): string {
  return `${formatShare(winRate)}, between ${formatShare(low)} and ${formatShare(high)}`;
}

export function describeSplit(bot: string, { by, groups }: Split): string {
  const rows = groups.map(({ label, wins, draws, losses, winRate, interval }) => [
    ...[label, wins, draws, losses].map((cell) => printable(String(cell))),
    formatShare(winRate),
    interval.map(formatShare).join(" to "),
  ]);
  const head = [printable(by), "Won", "Drawn", "Lost", "Win rate", "95% interval"];
  return `${bot}, by ${printable(by)}:\n${table([head, ...rows], [1, 2, 3, 4, 5])}`;
}
