import { mergeRecords, type PairRecord } from "./fixture";
import { indices, normalDraws, total } from "./numbers";
import {
  blend,
  dot,
  gap,
  type Links,
  type Precision,
  precisionOf,
  pullApart,
  solve,
} from "./precision";

/** Strengths on the logit scale, around 0, and how sure they are. */
export interface Fit {
  strengths: Float64Array;
  precision: Precision;
}

/** Where the stronger bot always wins, the spread would grow without end. */
const MAX_SPREAD = 5;
const PROBES = 16;
const MAX_STEPS = 100;

/** In a field of more bots than this, their errors average out, and fewer samples do as well. */
const CROWD = 1000;

/** How many samples to take in a field of `count` bots, where a small field takes `usual`. */
export function samplesFor(count: number, usual: number): number {
  return Math.ceil(usual * Math.min(1, CROWD / count));
}

export function winChance(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

/**
 * Fits the Bradley–Terry model, a draw being half a win. A normal prior keeps an unbeaten bot's
 * strength finite. Its spread is fitted too, since a wrong one would pull the field together or
 * let it drift apart, and the error bars with it.
 */
export function fitStrengths(count: number, records: readonly PairRecord[]): Fit {
  const pairs = pairsOf(mergeRecords(count, records));
  let spread = 1;
  let fit = likeliest(pairs, spread, new Float64Array(count));
  for (let step = 0; step < MAX_STEPS; step++) {
    const next = Math.min(MAX_SPREAD, spreadOf(fit));
    if (Math.abs(next / spread - 1) < 0.005) break;
    spread = next;
    fit = likeliest(pairs, spread, fit.strengths);
  }
  return fit;
}

/** The records as lists, which are quicker to walk. `points` are those of the first bot. */
interface Pairs extends Omit<Links, "stiffnesses"> {
  matches: Float64Array;
  points: Float64Array;
}

function pairsOf(records: readonly PairRecord[]): Pairs {
  const { length } = records;
  const [firsts, seconds] = [new Int32Array(length), new Int32Array(length)];
  const [matches, points] = [new Float64Array(length), new Float64Array(length)];
  records.forEach(({ first, second, wins, draws, losses }, link) => {
    firsts[link] = first;
    seconds[link] = second;
    matches[link] = wins + draws + losses;
    points[link] = wins + draws / 2;
  });
  return { firsts, seconds, matches, points };
}

/** The likeliest strengths under a prior of this spread, by Newton's method from `start`. */
function likeliest(pairs: Pairs, spread: number, start: Float64Array): Fit {
  const { firsts, seconds, matches, points } = pairs;
  const strengths = start.slice();
  const prior = 1 / spread ** 2;
  const links = { firsts, seconds, stiffnesses: new Float64Array(firsts.length) };
  // Only a final shows strengths. In a crowd they serve for ranges, which are hundreds of ranks wide.
  const closeEnough = strengths.length > CROWD ? 1e-2 : 1e-7;
  for (let step = 0; ; step++) {
    const slope = strengths.map((strength) => -prior * strength);
    for (let link = 0; link < firsts.length; link++) {
      const played = matches[link] as number;
      const chance = winChance(gap(strengths, links, link));
      links.stiffnesses[link] = played * chance * (1 - chance);
      pullApart(slope, links, link, (points[link] as number) - played * chance);
    }
    const precision = precisionOf(links, prior, strengths.length);
    const move = solve(precision, slope);
    const longest = move.reduce((most, length) => Math.max(most, Math.abs(length)), 0);
    // Far from the top, a full step can overshoot it.
    blend(strengths, 1, move, Math.min(1, 1 / longest));
    if (longest < closeEnough || step === MAX_STEPS) return { strengths, precision };
  }
}

/**
 * MacKay's update: the strengths' squares, shared among as many of them as the matches determine.
 * One imagined bot of strength 1 gives a short log a spread to fall back on.
 */
function spreadOf({ strengths, precision }: Fit): number {
  const determined =
    strengths.length - precision.prior * totalVariance(precision, strengths.length);
  return Math.sqrt((dot(strengths, strengths) + 1) / (determined + 1));
}

/** The covariance's trace. Each probe covers a share of the bots, with signs that cancel the rest. */
function totalVariance(precision: Precision, count: number): number {
  const normal = normalDraws();
  const probes = samplesFor(count, PROBES);
  const parts = indices(Math.min(count, probes)).map((first) => {
    const probe = new Float64Array(count);
    for (let bot = first; bot < count; bot += probes) probe[bot] = Math.sign(normal());
    return dot(probe, solve(precision, probe));
  });
  return total(parts);
}
