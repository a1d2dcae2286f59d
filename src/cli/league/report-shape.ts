// What `league --json` prints, and what the page of `league --open` is sent.
import type { FaultKind } from "@/engine";
import type { Score, Split } from "@/ranking";

/** Its `wins`, `draws` and `losses` count pairs, so a match of three adds two. */
export interface Standing extends Score {
  bot: string;
  rank: number;
  /** In Elo, with its 95% interval. */
  rating: number;
  low: number;
  high: number;
  matches: number;
  faults: Partial<Record<FaultKind, number>>;
  note: string | null;
  /** Its place in the order of joining, from 1, and when that was, in ISO 8601. */
  number: number;
  added: string;
}

export interface LeagueReport {
  /** Since the last report. */
  played: number;
  /** All that count here. */
  matches: number;
  standings: Standing[];
  retired: Omit<Standing, "rank">[];
  /** How `a` has fared against `b`, once for every two who have met. */
  headToHead: ({ a: string; b: string } & Score)[];
  /** The one that `splits` are about. */
  bot: string | null;
  splits: Split[];
}

export interface ListedMatch {
  number: number;
  seed: string;
  turns: number;
  hasReplay: boolean;
  /** How it went for the bot that the list is about. */
  result: Score;
  /** By seat. */
  bots: { name: string; seat: number; score: number; rank: number; fault: FaultKind | null }[];
}

export interface LeaguePage extends LeagueReport {
  title: string;
  /** How many matches are still to start. */
  wanted: number;
  /** What the matches can be filtered and split by. */
  names: string[];
  /** The newest of `bot`. */
  recent: ListedMatch[];
  complaints: string[];
}
