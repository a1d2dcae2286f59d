import { type Fit, fitStrengths } from "./bradley-terry";
import {
  combined,
  mergeRecords,
  type PairRecord,
  type PlayedFixture,
  reversed,
  type Score,
  scoreOf,
} from "./fixture";
import { entry, indices } from "./numbers";
import { drawRanks, type RankRange, rangeOf } from "./rank-ranges";

interface FinalStanding extends RankRange, Score {
  entrant: number;
  rank: number;
  /** On the logit scale: an entrant who is 1 stronger than another wins 73% of their matches. */
  strength: number;
  /** The chance that this is exactly the entrant's true place. */
  certainty: number;
}

const DRAWS = 2000;

/** The standings of a final, best first. Equal strengths go to the better seed. */
export function finalStandings(entrants: number, log: readonly PlayedFixture[]): FinalStanding[] {
  const records = recordsOf(entrants, log);
  const fit = fitStrengths(entrants, records);
  const drawn = drawRanks(fit, DRAWS);
  return byStrength(fit).map(({ entrant, strength }, above) => {
    const rank = above + 1;
    const ranks = entry(drawn, entrant);
    const { low, high } = rangeOf(ranks);
    return {
      entrant,
      rank,
      strength,
      certainty: ranks.filter((other) => other === rank).length / DRAWS,
      low: Math.min(low, rank),
      high: Math.max(high, rank),
      ...combined([
        ...records.filter(({ first }) => first === entrant),
        ...records.filter(({ second }) => second === entrant).map(reversed),
      ]),
    };
  });
}

/** The standings once some entrants are struck out. Their matches still count for their opponents. */
export function withoutEntrants(
  standings: readonly FinalStanding[],
  isStruckOut: (entrant: number) => boolean,
): FinalStanding[] {
  const kept = standings.filter(({ entrant }) => !isStruckOut(entrant));
  return kept.map((standing, above) => {
    const rank = above + 1;
    const gain = standing.rank - rank;
    const low = Math.max(1, standing.low - gain);
    return { ...standing, rank, low, high: Math.min(kept.length, standing.high - gain) };
  });
}

export function recordsOf(entrants: number, log: readonly PlayedFixture[]): PairRecord[] {
  const records = log.map(({ first, second, result }) => ({ first, second, ...scoreOf([result]) }));
  return mergeRecords(entrants, records);
}

function byStrength({ strengths }: Fit): { entrant: number; strength: number }[] {
  // Rounded, so that no place hangs on the last bits of a sum. Adding 0 turns -0 into 0.
  const rounded = (strength: number): number => Math.round(strength * 1e6) / 1e6 + 0;
  return indices(strengths.length)
    .map((entrant) => ({ entrant, strength: rounded(entry(strengths, entrant)) }))
    .sort((a, b) => b.strength - a.strength);
}
