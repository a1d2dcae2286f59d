import { type GameResult, type Score, scoreOf } from "../fixture";
import { indices } from "../numbers";

/** Two entrants who meet, or one with a bye. */
export interface Meeting {
  first: number;
  second: number | null;
}

/** A meeting and how it stands, counted for `first`. A decided pairing without a winner is drawn. */
export interface Pairing extends Meeting, Score {
  isDecided: boolean;
  winner: number | null;
}

/** A pairing's results by game, with gaps for the games not yet played. */
export type Results = readonly (GameResult | undefined)[];

/** After this many extra pairs, the bots of a level knockout pairing count as equal. */
const EXTRA_PAIRS = 3;

export function byesLast(meetings: readonly Meeting[]): Meeting[] {
  return meetings.toSorted((a, b) => Number(a.second === null) - Number(b.second === null));
}

/** How many games a knockout pairing is sure to need, however those not yet played turn out. */
export function knockoutLength(results: Results, bestOf: number): number {
  const longest = bestOf + 2 * EXTRA_PAIRS;
  for (let length = 2; length < longest; length += 2) {
    const { wins, draws, losses } = scoreOf(results.slice(0, length));
    const unplayed = length - wins - draws - losses;
    if (Math.abs(wins - losses) + unplayed > Math.max(0, bestOf - length)) return length;
  }
  return longest;
}

export function missingGames(results: Results, length: number): number[] {
  return indices(length).filter((game) => results[game] === undefined);
}
