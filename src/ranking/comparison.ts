import { winRateAt } from "./elo";
import { combined, type GameResult, type Score, scoreOf, winRateOf } from "./fixture";
import { CONVINCING_LLR, logGrowth, logLikelihoodRatio, type Shares } from "./likelihood";
import { total } from "./numbers";

export interface Comparison extends Score {
  verdict: "better" | "worse" | "unclear" | "open";
  matches: number;
  /** The new bot's share of the points, a draw being half a win. */
  winRate: number;
  /** Holds the true win rate 95% of the time or more, whenever one chooses to stop. */
  interval: [number, number];
}

/** Two differences in Elo to choose between, the lower first. */
export interface EloBounds {
  elo0: number;
  elo1: number;
}

export interface BoundsTest extends EloBounds {
  /** The log-likelihood ratio of `elo1` to `elo0`. */
  llr: number;
  accepted: keyof EloBounds | null;
}

/**
 * The test is a bet against the claim "the win rate is at most r", renewed on each pair at odds
 * that are fair if the claim holds. A fair bet grows 40-fold at most once in 40 tries, however long
 * it goes on (Ville's inequality), and so 40-fold growth refutes the claim.
 */
const CONVINCING_GROWTH = 40;
/** The purse is split among these stakes. Small ones find a small edge, and big ones a big edge. */
const STAKES = [0.07, 0.2, 0.35, 0.5, 0.8];
/** An edge that only a very long comparison could show is lost on all of those. */
const SMALL_STAKES = [0.004, 0.01, 0.028];
const LONG_COMPARISON = 10_000;
/** Bots that split this many pairs from the start play alike. */
const LEVEL_PAIRS = 30;
const POINTS = { win: 1, draw: 0.5, loss: 0 };

/**
 * Judges a new bot's results against an old one, in the order scheduled, with null for a match not
 * yet played. Nothing counts after an unfinished pair, or after the verdict.
 */
export function judgeComparison(
  results: readonly (GameResult | null)[],
  maxMatches: number,
): Comparison {
  const judge = new Judge(maxMatches);
  for (let index = 0; judge.verdict === "open"; index += 2) {
    const [first, second] = [results[index], results[index + 1]];
    if (!first || !second) break;
    judge.add(first, second);
  }
  return judge.comparison();
}

/** The new bot's share of a pair's points. */
export function shareOf(first: GameResult, second: GameResult): number {
  return (POINTS[first] + POINTS[second]) / 2;
}

/** A comparison under way. The unit is a pair, since its two matches share a seed and may well go together. */
export class Judge {
  readonly #shares: Shares = new Map();
  readonly #stakes: number[];
  #score = scoreOf([]);
  #matches = 0;

  /** With `bounds`, it goes on until it has chosen between them. */
  constructor(
    readonly maxMatches: number,
    private readonly bounds?: EloBounds,
  ) {
    this.#stakes = maxMatches > LONG_COMPARISON ? [...SMALL_STAKES, ...STAKES] : STAKES;
  }

  add(first: GameResult, second: GameResult): void {
    const share = shareOf(first, second);
    this.#shares.set(share, (this.#shares.get(share) ?? 0) + 1);
    this.#score = combined([this.#score, scoreOf([first, second])]);
    this.#matches += 2;
  }

  get verdict(): Comparison["verdict"] {
    const test = this.boundsTest();
    const isBetter = this.#isSurelyAbove(0.5);
    const isWorse = this.#isSurelyBelow(0.5);
    if (test?.accepted === "elo1") return test.elo0 >= 0 || isBetter ? "better" : "unclear";
    if (test?.accepted === "elo0") return test.elo1 <= 0 || isWorse ? "worse" : "unclear";
    if (!test && isBetter) return "better";
    if (!test && isWorse) return "worse";
    const playAlike = !test && this.#shares.size === 1 && this.#shares.get(0.5) === LEVEL_PAIRS;
    return playAlike || this.maxMatches - this.#matches < 2 ? "unclear" : "open";
  }

  boundsTest(): BoundsTest | undefined {
    if (!this.bounds) return undefined;
    const [low, high] = [winRateAt(this.bounds.elo0), winRateAt(this.bounds.elo1)];
    const llr = logLikelihoodRatio(this.#shares, low, high);
    const test = { ...this.bounds, llr };
    // Between close bounds the ratio moves slowly, even where the bots are far apart.
    if (llr >= CONVINCING_LLR || this.#isSurelyAbove(high)) return { ...test, accepted: "elo1" };
    if (llr <= -CONVINCING_LLR || this.#isSurelyBelow(low)) return { ...test, accepted: "elo0" };
    return { ...test, accepted: null };
  }

  comparison(): Comparison {
    return {
      verdict: this.verdict,
      matches: this.#matches,
      ...this.#score,
      winRate: winRateOf(this.#score),
      interval: [
        lowestRate(this.#shares, this.#stakes),
        1 - lowestRate(opponents(this.#shares), this.#stakes),
      ],
    };
  }

  #isSurelyAbove(rate: number): boolean {
    return isSurelyAbove(rate, this.#shares, this.#stakes);
  }

  #isSurelyBelow(rate: number): boolean {
    return isSurelyAbove(1 - rate, opponents(this.#shares), this.#stakes);
  }
}

function opponents(shares: Shares): Shares {
  return new Map([...shares].map(([share, pairs]) => [1 - share, pairs]));
}

function isSurelyAbove(rate: number, shares: Shares, stakes: readonly number[]): boolean {
  const growths = stakes.map((stake) => Math.exp(logGrowth(shares, rate, stake / rate)));
  return total(growths) / stakes.length >= CONVINCING_GROWTH;
}

/** The lowest win rate that the results do not refute, found by halving. */
function lowestRate(shares: Shares, stakes: readonly number[]): number {
  let rate = 0;
  for (let step = 0.5; step > 1e-6; step /= 2) {
    if (isSurelyAbove(rate + step, shares, stakes)) rate += step;
  }
  return rate;
}
