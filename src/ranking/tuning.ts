import { entry, indices, total } from "./numbers";

export interface Parameter {
  name: string;
  min: number;
  max: number;
  start: number;
  isInteger: boolean;
}

/** Two settings, each a value for every parameter, to be played on one seed from both seats. */
interface Bout {
  first: number[];
  second: number[];
}

interface Search {
  parameters: readonly Parameter[];
  /** The budget. */
  bouts: number;
  /** Seeded, and uniform in [0, 1). */
  random: () => number;
}

/** What the search believes about one parameter, in that parameter's own units. */
interface Dial {
  parameter: Parameter;
  /** The distance between neighbouring values. */
  notch: number;
  /** A bout's two values lie on either side of this. */
  centre: number;
  /** How far from the centre they may lie. */
  reach: number;
  /** The mean of the centres so far, which is far steadier than the last of them. */
  average: number;
}

/** One parameter's part in a bout: the first setting's side, and how much of the reach each uses. */
interface Probe {
  side: 1 | -1;
  first: number;
  second: number;
}

const MAX_ROUNDS = 400;
/** As a share of the range. Wide probes see through noise best, so the search starts with them. */
const WIDEST_REACH = 0.45;
const LEAST_SHARE_OF_REACH = 0.25;
/** Values that are over half a notch to either side of the centre can't be rounded to the same. */
const LEAST_NOTCHES = 0.51;
/** These three were chosen on simulated bots. docs/statistics.md has the results on other seeds. */
const CENTRE_GAIN = 2.2;
const REACH_GAIN = 4;
const RECENCY = 3;

/** The most of a run's matches that the closing check against the start may take. */
export function matchesForCheck(matches: number): number {
  return 4 * Math.floor(Math.max(matches / 5, Math.min(matches / 2, 100)) / 4);
}

/**
 * Yields each round's bouts with the best setting so far, is sent the first's share of each, and
 * returns the best setting. This is SPSA with Polyak averaging, in which each parameter also learns
 * how far to probe. Every bout varies all parameters, and tells a little about each.
 */
export function* searchParameters({
  parameters,
  bouts,
  random,
}: Search): Generator<{ bouts: Bout[]; best: number[] }, number[], number[]> {
  const rounds = Math.min(bouts, MAX_ROUNDS, Math.ceil(2 * Math.sqrt(bouts)));
  let dials = parameters.map(startingDial);
  for (const round of indices(rounds)) {
    // These sizes differ by at most one, and add up to the budget.
    const size = Math.floor((bouts + round) / rounds);
    const probes = dials.map(() => indices(size).map(() => drawProbe(random)));
    const shares = yield {
      bouts: indices(size).map((bout) => boutOf(dials, probes, bout)),
      best: dials.map(bestValue),
    };
    // Scaled so, luck alone moves a dial equally far in a search of any length.
    const leads = indices(size).map((bout) => (entry(shares, bout) - 0.5) / Math.sqrt(bouts));
    dials = dials.map((dial, index) => adjusted(dial, entry(probes, index), leads, round));
  }
  return dials.map(bestValue);
}

function startingDial(parameter: Parameter): Dial {
  const { min, max, start, isInteger } = parameter;
  const notch = isInteger || min === max ? 1 : 10 ** (Math.floor(Math.log10(max - min)) - 3);
  return { parameter, notch, centre: start, reach: widestReach(parameter), average: start };
}

function widestReach({ min, max }: Parameter): number {
  return WIDEST_REACH * (max - min);
}

function drawProbe(random: () => number): Probe {
  const share = (): number => LEAST_SHARE_OF_REACH + (1 - LEAST_SHARE_OF_REACH) * random();
  return { side: random() < 0.5 ? 1 : -1, first: share(), second: share() };
}

function boutOf(dials: readonly Dial[], probes: readonly Probe[][], bout: number): Bout {
  const setting = (which: keyof Bout, sign: number): number[] =>
    dials.map((dial, index) => {
      const probe = entry(entry(probes, index), bout);
      const distance = Math.max(probe[which] * dial.reach, LEAST_NOTCHES * dial.notch);
      return nearestValue(dial, dial.centre + sign * probe.side * distance);
    });
  return { first: setting("first", 1), second: setting("second", -1) };
}

/**
 * The centre moves to the side that won. The reach shrinks if the value nearer the centre won,
 * since wide probes around a sharp or lopsided peak would settle beside it.
 */
function adjusted(
  dial: Dial,
  probes: readonly Probe[],
  leads: readonly number[],
  round: number,
): Dial {
  const evidence = (measure: (probe: Probe) => number): number =>
    total(probes.map((probe, bout) => measure(probe) * entry(leads, bout)));
  const forHigher = evidence(({ side, first, second }) => side * (first + second));
  const forFarther = evidence(({ first, second }) => first - second);

  const { parameter } = dial;
  const widest = widestReach(parameter);
  // Steps shrink more slowly than the reach, so that a narrow search can still follow a ridge.
  const step = CENTRE_GAIN * forHigher * Math.sqrt(dial.reach * widest);
  const centre = withinRange(parameter, dial.centre + clamp(step, -dial.reach, dial.reach));
  return {
    ...dial,
    centre,
    reach: clamp(dial.reach * Math.exp(REACH_GAIN * forFarther), dial.notch, widest),
    average: dial.average + ((centre - dial.average) * RECENCY) / (round + RECENCY),
  };
}

/** A start that nothing has moved is kept to its last digit. */
function bestValue(dial: Dial): number {
  return dial.average === dial.parameter.start ? dial.average : nearestValue(dial, dial.average);
}

function nearestValue({ parameter, notch }: Dial, value: number): number {
  // Adding 0 turns -0 into 0, and 15 digits turn 0.30000000000000004 into 0.3.
  const rounded = Math.round(value / notch) * notch + 0;
  return withinRange(parameter, parameter.isInteger ? rounded : Number(rounded.toPrecision(15)));
}

function withinRange({ min, max }: Parameter, value: number): number {
  return clamp(value, min, max);
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
