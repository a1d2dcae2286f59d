import { entry, indices, total } from "./numbers";

export interface Parameter {
  name: string;
  min: number;
  max: number;
  start: number;
  isInteger: boolean;
}

/** Two settings, each a value for every parameter, to be played on one seed from both seats. */
export interface Bout {
  first: number[];
  second: number[];
}

/** `share` is the first's share of the bout's points: 0, 0.25, 0.5, 0.75 or 1. */
export type PlayedBout = Bout & { share: number };

export interface Search {
  parameters: readonly Parameter[];
  /** The budget. */
  bouts: number;
  /** Seeded, and uniform in [0, 1). */
  random: () => number;
}

/** The most of a run's matches that the closing check against the start may take. */
export function matchesForCheck(matches: number): number {
  return 4 * Math.floor(Math.max(matches / 5, Math.min(matches / 2, 100)) / 4);
}

/**
 * Yields each round's bouts with the best setting so far, is sent their shares in order, and
 * returns the best setting.
 */
export function* searchParameters({
  parameters,
  bouts,
  random,
}: Search): Generator<{ bouts: Bout[]; best: number[] }, number[], number[]> {
  const rounds = Math.min(bouts, 200, Math.ceil(2 * Math.sqrt(bouts)));
  const settingAt = (places: number[]): number[] =>
    parameters.map((parameter, index) => valueAt(parameter, entry(places, index)));
  const reaches = parameters.map(({ min, max, isInteger }) =>
    Math.max(0.2, isInteger ? 0.51 / (max - min) : 0),
  );
  let centre = parameters.map(({ min, max, start }) => (start - min) / (max - min));
  let average = centre;
  for (const round of indices(rounds)) {
    const size = Math.floor((bouts + round) / rounds);
    const steps = indices(size).map(() => reaches.map((by) => (random() < 0.5 ? by : -by)));
    const moved = (step: number[], sign: number): number[] =>
      settingAt(centre.map((place, index) => place + sign * entry(step, index)));
    const shares = yield {
      bouts: steps.map((step) => ({ first: moved(step, 1), second: moved(step, -1) })),
      best: settingAt(average),
    };
    centre = centre.map((place, index) => {
      const pulls = steps.map((step, bout) => (entry(shares, bout) - 0.5) * entry(step, index));
      return clamp(place + (4 * total(pulls)) / Math.sqrt(bouts), 0, 1);
    });
    average = average.map((old, index) => old + ((entry(centre, index) - old) * 3) / (round + 3));
  }
  return settingAt(average);
}

function valueAt({ min, max, isInteger }: Parameter, place: number): number {
  const value = min + place * (max - min);
  const decimals = isInteger ? 0 : clamp(3 - Math.floor(Math.log10(max - min)), 0, 100);
  return clamp(Number(value.toFixed(decimals)), min, max);
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
