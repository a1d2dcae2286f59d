import type { GameResult } from "./duel";
import { type Score, scoreOf } from "./fixture";
import { total } from "./numbers";

export interface Comparison extends Score {
  verdict: "better" | "worse" | "unclear" | "open";
  matches: number;
  /** The new bot's share of the points, a draw being half a win. */
  winRate: number;
  /** Holds the true win rate 95% of the time or more, whenever one chooses to stop. */
  interval: [number, number];
}

/**
 * The test is a bet against the claim "the win rate is at most r", renewed on each pair at odds
 * that are fair if the claim holds. A fair bet grows 40-fold at most once in 40 tries, however long
 * it goes on (Ville's inequality), and so 40-fold growth refutes the claim.
 */
const CONVINCING_GROWTH = 40;
/** The purse is split among these stakes. Small ones find a small edge, and big ones a big edge. */
const STAKES = [0.07, 0.2, 0.35, 0.5, 0.8];
/** Bots that split this many pairs from the start play alike. */
const LEVEL_PAIRS = 30;
const POINTS = { win: 1, draw: 0.5, loss: 0 };

/** How many pairs gave the new bot each share of their points. */
type Shares = Map<number, number>;

/**
 * Judges a new bot's results against an old one, in the order scheduled, with null for a match not
 * yet played. The unit is a pair, since its two matches share a seed and may well go together.
 * Nothing counts after an unfinished pair, or after the verdict.
 */
export function judgeComparison(
  results: readonly (GameResult | null)[],
  maxMatches: number,
): Comparison {
  const shares: Shares = new Map();
  let matches = 0;
  let verdict = verdictOn(shares, maxMatches);
  while (verdict === "open") {
    const [first, second] = [results[matches], results[matches + 1]];
    if (!first || !second) break;
    const share = (POINTS[first] + POINTS[second]) / 2;
    shares.set(share, (shares.get(share) ?? 0) + 1);
    matches += 2;
    verdict = verdictOn(shares, maxMatches - matches);
  }
  const score = scoreOf(results.slice(0, matches));
  return {
    verdict,
    matches,
    ...score,
    winRate: matches === 0 ? 0.5 : (score.wins + score.draws / 2) / matches,
    interval: [lowestRate(shares), 1 - lowestRate(opponents(shares))],
  };
}

function verdictOn(shares: Shares, matchesLeft: number): Comparison["verdict"] {
  if (isSurelyAbove(0.5, shares)) return "better";
  if (isSurelyAbove(0.5, opponents(shares))) return "worse";
  const playAlike = shares.size === 1 && shares.get(0.5) === LEVEL_PAIRS;
  return playAlike || matchesLeft < 2 ? "unclear" : "open";
}

function opponents(shares: Shares): Shares {
  return new Map([...shares].map(([share, pairs]) => [1 - share, pairs]));
}

function isSurelyAbove(rate: number, shares: Shares): boolean {
  const growths = STAKES.map((stake) => {
    let logGrowth = 0;
    for (const [share, pairs] of shares)
      logGrowth += pairs * Math.log1p(stake * (share / rate - 1));
    return Math.exp(logGrowth);
  });
  return total(growths) / STAKES.length >= CONVINCING_GROWTH;
}

/** The lowest win rate that the results do not refute, found by halving. */
function lowestRate(shares: Shares): number {
  let rate = 0;
  for (let step = 0.5; step > 1e-6; step /= 2) {
    if (isSurelyAbove(rate + step, shares)) rate += step;
  }
  return rate;
}
