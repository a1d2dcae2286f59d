import { combined, matchesIn, type Score, winRateOf } from "./fixture";
import { DEVIATIONS_IN_95_PERCENT, entry, indices } from "./numbers";

/** With more different values than this, numbers are put in ranges and rare texts together. */
const MOST_GROUPS = 10;
const RANGES = 5;

export interface Rate extends Score {
  /** A draw is half a win. */
  winRate: number;
  /** Wilson's 95% interval. */
  interval: [number, number];
}

export interface Group extends Rate {
  label: string;
}

/** A bot's results, by the value that something had in each match. */
export interface Split {
  by: string;
  groups: Group[];
}

/** The results of the matches that had each value. `undefined` stands for those that had none. */
export type ScoresByValue = Map<number | string | undefined, Score>;

type Entry<Value> = [Value, Score];

export function rateOf(score: Score): Rate {
  const count = matchesIn(score);
  const winRate = winRateOf(score);
  if (count === 0) return { ...score, winRate, interval: [0, 1] };
  const pull = DEVIATIONS_IN_95_PERCENT ** 2 / count;
  const middle = (winRate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * winRate * (1 - winRate) + pull ** 2 / 4) / (1 + pull);
  return {
    ...score,
    winRate,
    interval: [Math.max(0, middle - reach), Math.min(1, middle + reach)],
  };
}

/** A few groups that hold every result once: the numbers in order, the texts, and the rest. */
export function groupsOf(scores: ScoresByValue): Group[] {
  const numbers = [...scores].filter((each): each is Entry<number> => typeof each[0] === "number");
  const texts = [...scores].filter((each): each is Entry<string> => typeof each[0] === "string");
  const missing = scores.get(undefined);
  const groups: Entry<string>[] = [...numberGroups(numbers), ...textGroups(texts)];
  if (missing) groups.push(["(none)", missing]);
  return groups.map(([label, score]) => ({ label, ...rateOf(score) }));
}

function totalOf(entries: readonly Entry<unknown>[]): Score {
  return combined(entries.map(([, score]) => score));
}

/** The ranges hold about as many results each. */
function numberGroups(entries: readonly Entry<number>[]): Entry<string>[] {
  const sorted = entries.toSorted(([a], [b]) => a - b);
  if (sorted.length <= MOST_GROUPS) return sorted.map(([value, score]) => [`${value}`, score]);
  const all = matchesIn(totalOf(sorted));
  const ranges = indices(RANGES).map((): Entry<number>[] => []);
  let before = 0;
  for (const each of sorted) {
    const count = matchesIn(each[1]);
    entry(ranges, Math.floor((RANGES * (before + count / 2)) / all)).push(each);
    before += count;
  }
  return ranges
    .filter((range) => range.length > 0)
    .map((range) => {
      const ends = new Set([entry(range, 0)[0], entry(range, range.length - 1)[0]]);
      return [[...ends].join(" to "), totalOf(range)];
    });
}

function textGroups(entries: readonly Entry<string>[]): Entry<string>[] {
  const sorted = entries.toSorted(([, a], [, b]) => matchesIn(b) - matchesIn(a));
  if (sorted.length <= MOST_GROUPS) return sorted;
  const rare = sorted.splice(MOST_GROUPS - 1);
  return [...sorted, [`(${rare.length} others)`, totalOf(rare)]];
}
