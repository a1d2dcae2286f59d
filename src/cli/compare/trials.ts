import { at, mixedRandom } from "@/engine";
import type { GameResult } from "@/ranking";
import { UsageError } from "../errors";
import { type LocalMatch, resultOf } from "../local/match";
import { type Fixture, scheduleSeries } from "../local/schedule";
import type { CompareFlags } from "./flags";

/** Places on the command line. The field comes after these two. */
export const NEW = 0;
const OLD = 1;

/** The matches that give one result: one between the versions, or the same one for each in turn. */
export type Trial = Required<Fixture>[];

const POINTS = { win: 2, draw: 1, loss: 0 };

export function matchesPerTrial({ against }: CompareFlags): number {
  return against ? 2 : 1;
}

/** As many whole pairs of trials as `--max-matches` allows. */
export function planTrials(firstSeed: string, flags: CompareFlags): Trial[] {
  const { against, maxMatches } = flags;
  const fewest = 2 * matchesPerTrial(flags);
  if (maxMatches < fewest) throw new UsageError(`Here --max-matches must be at least ${fewest}.`);
  return [...scheduleSeries(firstSeed, 2, 2 * Math.floor(maxMatches / fewest))].map((fixture) => {
    if (!against) return [{ ...fixture, lineup: [NEW, OLD] }];
    // Drawn by lot and not in turn, since the test takes every pair to have the same chances.
    const opponent = OLD + 1 + mixedRandom(fixture.seed).int(against.length);
    return [NEW, OLD].map((version) => ({ ...fixture, lineup: [version, opponent] }));
  });
}

/** A win if the new version beat the old one, or did better than it in the same match. */
export function judgeTrial(matches: readonly LocalMatch[]): GameResult {
  const results = matches.map(resultOf);
  const [own, old] = [at(results, NEW), results[OLD]];
  if (!old) return own;
  if (own === old) return "draw";
  return POINTS[own] > POINTS[old] ? "win" : "loss";
}
