import { mergeRecords, type PairRecord } from "./fixture";
import { indices, normalDraws, total } from "./numbers";
import { blend, dot, gap, type Precision, pullApart, solve } from "./precision";

/** Strengths on the logit scale, around 0, and how sure they are. */
export interface Fit {
  strengths: Float64Array;
  precision: Precision;
}

/** Where the stronger bot always wins, the spread would grow without end. */
const MAX_SPREAD = 5;
const PROBES = 16;
const MAX_STEPS = 100;

export function winChance(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

/**
 * Fits the Bradley–Terry model, a draw being half a win. A normal prior keeps an unbeaten bot's
 * strength finite. Its spread is fitted too, since a wrong one would pull the field together or
 * let it drift apart, and the error bars with it.
 */
export function fitStrengths(count: number, records: readonly PairRecord[]): Fit {
  const merged = mergeRecords(count, records);
  let spread = 1;
  let fit = likeliest(merged, spread, new Float64Array(count));
  for (let step = 0; step < MAX_STEPS; step++) {
    const next = Math.min(MAX_SPREAD, spreadOf(fit));
    if (Math.abs(next / spread - 1) < 0.005) break;
    spread = next;
    fit = likeliest(merged, spread, fit.strengths);
  }
  return fit;
}

/** The likeliest strengths under a prior of this spread, by Newton's method from `start`. */
function likeliest(records: readonly PairRecord[], spread: number, start: Float64Array): Fit {
  const strengths = start.slice();
  const prior = 1 / spread ** 2;
  const links = {
    firsts: Int32Array.from(records, ({ first }) => first),
    seconds: Int32Array.from(records, ({ second }) => second),
    stiffnesses: new Float64Array(records.length),
  };
  for (let step = 0; ; step++) {
    const slope = strengths.map((strength) => -prior * strength);
    records.forEach(({ wins, draws, losses }, link) => {
      const matches = wins + draws + losses;
      const chance = winChance(gap(strengths, links, link));
      links.stiffnesses[link] = matches * chance * (1 - chance);
      pullApart(slope, links, link, wins + draws / 2 - matches * chance);
    });
    const precision = { links, prior };
    const move = solve(precision, slope);
    const longest = move.reduce((most, length) => Math.max(most, Math.abs(length)), 0);
    // Far from the top, a full step can overshoot it.
    blend(strengths, 1, move, Math.min(1, 1 / longest));
    if (longest < 1e-7 || step === MAX_STEPS) return { strengths, precision };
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
  const parts = indices(Math.min(count, PROBES)).map((first) => {
    const probe = new Float64Array(count);
    for (let bot = first; bot < count; bot += PROBES) probe[bot] = Math.sign(normal());
    return dot(probe, solve(precision, probe));
  });
  return total(parts);
}
