import { entry, indices } from "./numbers";

export type GameResult = "win" | "draw" | "loss";

/**
 * One match to play between two entrants, who are numbered from 0, best seed first. Games 2k and
 * 2k + 1 of a pairing share a seed, and `first` sits in seat `game % 2`.
 */
export interface Fixture {
  round: number;
  pairing: number;
  game: number;
  first: number;
  second: number;
}

/** A fixture with its result for `first`. */
export type PlayedFixture = Fixture & { result: GameResult };

export interface Score {
  wins: number;
  draws: number;
  losses: number;
}

/** How `first` has fared against `second`. */
export interface PairRecord extends Score {
  first: number;
  second: number;
}

export function scoreOf(results: readonly (GameResult | null | undefined)[]): Score {
  const count = (wanted: GameResult): number => results.filter((is) => is === wanted).length;
  return { wins: count("win"), draws: count("draw"), losses: count("loss") };
}

export function matchesIn({ wins, draws, losses }: Score): number {
  return wins + draws + losses;
}

/** A draw is half a win, and with no match it is even. */
export function winRateOf(score: Score): number {
  const count = matchesIn(score);
  return count === 0 ? 0.5 : (score.wins + score.draws / 2) / count;
}

/** The same matches, as the opponent saw them. */
export function reversed({ wins, draws, losses }: Score): Score {
  return { wins: losses, draws, losses: wins };
}

export function combined(scores: readonly Score[]): Score {
  const sum = { wins: 0, draws: 0, losses: 0 };
  for (const { wins, draws, losses } of scores) {
    sum.wins += wins;
    sum.draws += draws;
    sum.losses += losses;
  }
  return sum;
}

/** One record for each two who met, in an order that does not depend on the order given. */
export function mergeRecords(count: number, records: readonly PairRecord[]): PairRecord[] {
  const byFirst = Array.from({ length: count }, (): PairRecord[] => []);
  for (const record of records) {
    const first = Math.min(record.first, record.second);
    const second = Math.max(record.first, record.second);
    if (first < 0 || second >= count || first === second) {
      throw new RangeError(`${first} and ${second} are not two of ${count} entrants`);
    }
    const { wins, draws, losses } = first === record.first ? record : reversed(record);
    byFirst[first]?.push({ first, second, wins, draws, losses });
  }
  const merged: PairRecord[] = [];
  for (const own of byFirst) {
    for (const record of own.sort((a, b) => a.second - b.second)) {
      const last = merged.at(-1);
      const isSamePair = last?.first === record.first && last.second === record.second;
      if (isSamePair) Object.assign(last, combined([last, record]));
      else merged.push(record);
    }
  }
  return merged;
}

/** For each entrant, the matches played against each other. */
export function countMeetings(count: number, records: readonly PairRecord[]): number[][] {
  const meetings = indices(count).map(() => Array<number>(count).fill(0));
  for (const record of records) {
    const { first, second } = record;
    const matches = entry(entry(meetings, first), second) + matchesIn(record);
    entry(meetings, first)[second] = matches;
    entry(meetings, second)[first] = matches;
  }
  return meetings;
}
