import { type Fit, fitStrengths, samplesFor } from "./bradley-terry";
import type { PairRecord } from "./fixture";
import { entry, indices, normalDraws } from "./numbers";
import { blend, drawError, type Precision, redrawer } from "./precision";

/** Holds a bot's true rank 90% of the time. Rank 1 is best. */
export interface RankRange {
  low: number;
  high: number;
}

const TAIL = 0.05;
const LADDER_DRAWS = 200;
const FEWEST_SOLVES = 10;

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
  const ranks = ranked.map((): number[] => []);
  for (const error of errorsOf(precision, strengths.length, draws / 2)) {
    // An error is as likely as its opposite, which gives a second field for nothing.
    for (const sign of [1, -1]) {
      const field = strengths.slice();
      blend(field, 1, error, sign);
      const own = new Float64Array(ranked.map((index) => entry(field, index)));
      const sorted = own.toSorted();
      ranks.forEach((drawn, bot) => {
        drawn.push(own.length - countBelow(sorted, own[bot] as number));
      });
    }
  }
  return ranks;
}

/** Each takes a solve, so a large field makes only some from scratch, and the rest from those. */
function* errorsOf(precision: Precision, count: number, wanted: number): Generator<Float64Array> {
  const normal = normalDraws();
  const solves = Math.max(Math.min(wanted, FEWEST_SOLVES), samplesFor(count, wanted));
  let made = 0;
  for (let solved = 1; solved <= solves; solved++) {
    const error = drawError(precision, count, normal);
    yield error;
    made++;
    if (solves === wanted) continue;
    const redraw = redrawer(precision, error, normal);
    for (; made < (wanted * solved) / solves; made++) yield redraw();
  }
}

function countBelow(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function rangeOf(ranks: readonly number[]): RankRange {
  const sorted = new Int32Array(ranks).sort();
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
