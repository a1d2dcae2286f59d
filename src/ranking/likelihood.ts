/** How many pairs gave the new bot each share of their points. */
export type Shares = Map<number, number>;

/** Wald's bound, for a 5% chance of either error. */
export const CONVINCING_LLR = Math.log(0.95 / 0.05);

const HALVINGS = 40;

/** What a purse grows by, as a logarithm, if it gains `slope` for each point of share above `rate`. */
export function logGrowth(shares: Shares, rate: number, slope: number): number {
  let growth = 0;
  for (const [share, pairs] of shares) growth += pairs * Math.log1p(slope * (share - rate));
  return growth;
}

/**
 * How much likelier the results are under a win rate of `high` than of `low`. Under each, the five
 * shares are given whatever chances suit the results best, so nothing is assumed about draws.
 */
export function logLikelihoodRatio(shares: Shares, low: number, high: number): number {
  return evidenceAgainst(shares, low) - evidenceAgainst(shares, high);
}

/** The log-likelihood that is lost by holding the win rate to `rate` is the best bet's growth in hindsight. */
function evidenceAgainst(shares: Shares, rate: number): number {
  // Beyond these, a pair that was won or lost whole would take more than the purse.
  let [least, most] = [-1 / (1 - rate), 1 / rate];
  for (let step = 0; step < HALVINGS; step++) {
    const slope = (least + most) / 2;
    let rise = 0;
    for (const [share, pairs] of shares)
      rise += (pairs * (share - rate)) / (1 + slope * (share - rate));
    if (rise > 0) least = slope;
    else most = slope;
  }
  return logGrowth(shares, rate, (least + most) / 2);
}
