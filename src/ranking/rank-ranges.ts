import { type Fit, fitStrengths } from "./bradley-terry";
import type { PairRecord } from "./fixture";
import { entry, indices, normalDraws } from "./numbers";
import { blend, drawError } from "./precision";

/** Holds a bot's true rank 90% of the time. Rank 1 is best. */
export interface RankRange {
  low: number;
  high: number;
}

const TAIL = 0.05;
const LADDER_DRAWS = 200;

/**
 * The plausible ranks of the bots in `ranked`, among themselves and in that order. All `count` bots
 * inform the fit, since a match with a boss or a replaced bot says as much as any other.
 */
export function rankRanges(
  count: number,
  records: readonly PairRecord[],
  ranked: readonly number[] = indices(count),
): RankRange[] {
  return drawRanks(fitStrengths(count, records), LADDER_DRAWS, ranked).map(rangeOf);
}

/** For each bot of `ranked`, its rank in each of `draws` fields that the fit finds plausible. */
export function drawRanks(
  { strengths, precision }: Fit,
  draws: number,
  ranked: readonly number[] = indices(strengths.length),
): number[][] {
  const normal = normalDraws();
  const bots = ranked.map((index) => ({ index, strength: 0, ranks: [] as number[] }));
  for (let draw = 0; draw < draws; draw += 2) {
    const error = drawError(precision, strengths.length, normal);
    // An error is as likely as its opposite, which gives a second field for nothing.
    for (const sign of [1, -1]) {
      const field = strengths.slice();
      blend(field, 1, error, sign);
      for (const bot of bots) bot.strength = entry(field, bot.index);
      const order = bots.toSorted((a, b) => b.strength - a.strength);
      for (const [above, bot] of order.entries()) bot.ranks.push(above + 1);
    }
  }
  return bots.map(({ ranks }) => ranks);
}

export function rangeOf(ranks: readonly number[]): RankRange {
  const sorted = ranks.toSorted((a, b) => a - b);
  // One more draw would fall below the kth lowest of n with a chance of k / (n + 1).
  const cut = Math.floor(TAIL * (ranks.length + 1)) - 1;
  const [low, high] = [entry(sorted, cut), entry(sorted, ranks.length - 1 - cut)];
  // Ranks are whole, so a short range can hold far more than was asked, and have an end to spare.
  const holdsEnough = (range: RankRange): boolean =>
    ranks.filter((rank) => range.low <= rank && rank <= range.high).length >=
    ranks.length - 2 * cut;
  const shorter = [
    { low: low + 1, high },
    { low, high: high - 1 },
  ];
  return shorter.find(holdsEnough) ?? { low, high };
}
