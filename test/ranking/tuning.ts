import { mixedRandom, range, sum } from "@/engine";
import { judgeComparison, matchesForCheck, searchParameters } from "@/ranking";
import { mean, normal } from "./simulation";

/** About as many matches as `tune` spends on finding parameters that change nothing. */
const PROBING_MATCHES = 20;
const POINTS = { win: 1, draw: 0.5, loss: 0 };

const between = (random, low, high) => low + (high - low) * random.double();
const eitherEnd = (random, place) => (random.double() < 0.5 ? place : 1 - place);
const square = (offset) => offset ** 2;

/** A parameter from 0 to 1, which starts 0.2 to 0.6 from its optimum. `loss` takes that offset. */
function axis(random, optimum = between(random, 0.15, 0.85)) {
  for (;;) {
    const start = random.double();
    const distance = Math.abs(start - optimum);
    if (distance >= 0.2 && distance <= 0.6)
      return { min: 0, max: 1, isInteger: false, start, optimum, loss: square };
  }
}

function withLoss(random, loss) {
  const side = random.double() < 0.5 ? 1 : -1;
  return { ...axis(random), loss: (offset) => loss(side * offset) };
}

/** Each kind of parameter, drawn at random. */
const AXES = {
  bowl: (random) => axis(random),
  unequal(random) {
    const weight = 100 ** random.double();
    return withLoss(random, (offset) => weight * square(offset));
  },
  mostlyIdle: (random, index) => withLoss(random, index < 2 ? square : () => 0),
  optimumAtBound: (random) => axis(random, eitherEnd(random, 0)),
  optimumNearBound: (random) => axis(random, eitherEnd(random, between(random, 0.03, 0.12))),
  startAtBound: (random) => ({ ...axis(random), start: eitherEnd(random, 0) }),
  farStart(random) {
    const start = eitherEnd(random, 0.05);
    return { ...axis(random), start, optimum: Math.abs(start - between(random, 0.55, 0.85)) };
  },
  nearStart(random) {
    const far = axis(random);
    return { ...far, start: far.optimum + (far.start - far.optimum) / 4 };
  },
  optimalStart(random) {
    const optimum = between(random, 0.15, 0.85);
    const loss = (offset) => square(offset) * (offset < 0 ? 4 : 1);
    return { ...axis(random), optimum, start: optimum, loss };
  },
  peak: (random) => withLoss(random, Math.abs),
  plateau: (random) => withLoss(random, (offset) => 1 - Math.exp(-square(offset / 0.2))),
  cliff(random) {
    const plain = axis(random);
    const isPast = (offset) => offset * Math.sign(plain.start - plain.optimum) < -0.05;
    return { ...plain, loss: (offset) => square(offset) + (isPast(offset) ? 0.3 : 0) };
  },
  /** A factor that counts by its logarithm, and was given too wide a range. */
  factor(random) {
    const optimum = between(random, 0.05, 0.3);
    const loss = (offset) => square(Math.log((optimum + offset + 0.01) / (optimum + 0.01)));
    return { ...axis(random, optimum), loss };
  },
  integer(random) {
    const max = 1 + Math.floor(4 * random.double());
    const optimum = Math.floor((max + 1) * random.double());
    const start = (optimum + 1 + Math.floor(max * random.double())) % (max + 1);
    return { min: 0, max, isInteger: true, start, optimum, loss: (offset) => square(offset / max) };
  },
};

/** Five parameters and 5,000 matches, unless stated. A `target` is given where 80% is too much. */
export const FAMILIES = [
  { name: "Bowl", elo: 20, target: 0.6 },
  { name: "Bowl", elo: 50 },
  { name: "Bowl", elo: 100 },
  { name: "Bowl", elo: 200 },
  { name: "Bowl", elo: 600 },
  { name: "Effects up to 100 times apart", kind: "unequal", elo: 100 },
  { name: "Correlated parameters", isCorrelated: true, elo: 100 },
  { name: "Three without effect", kind: "mostlyIdle", elo: 100 },
  { name: "Optimum at a bound", kind: "optimumAtBound", elo: 100 },
  { name: "Optimum near a bound", kind: "optimumNearBound", elo: 100 },
  { name: "Start at a bound", kind: "startAtBound", elo: 100 },
  { name: "Start near the optimum", kind: "nearStart", elo: 50 },
  { name: "Pointed peak", kind: "peak", elo: 100 },
  { name: "Narrow hill on a plateau", kind: "plateau", elo: 100 },
  { name: "Cliff just past the optimum", kind: "cliff", elo: 100 },
  { name: "Cliff just past the optimum", kind: "cliff", elo: 400 },
  { name: "Factors in too wide a range", kind: "factor", elo: 100, target: 0.7 },
  { name: "Factors in too wide a range", kind: "factor", elo: 400 },
  { name: "Integers with 2 to 5 values", kind: "integer", elo: 100 },
  { name: "70% drawn, whoever plays", draws: 0.7, elo: 100 },
  { name: "The nearer setting always wins", isDeterministic: true, elo: 100 },
  { name: "32 parameters", count: 32, elo: 200 },
  { name: "1 parameter, 200 matches", kind: "farStart", count: 1, matches: 200, elo: 400 },
  { name: "2 parameters, 200 matches", kind: "farStart", count: 2, matches: 200, elo: 400 },
  { name: "2 parameters, 400 matches", kind: "farStart", count: 2, matches: 400, elo: 400 },
];

/** Mixes offsets so that the best value of each parameter depends on the others. */
function randomMixing(random, count) {
  const rows = range(count).map(() => range(count).map(() => normal(random)));
  return (offsets) => rows.map((row) => sum(row.map((weight, index) => weight * offsets[index])));
}

/**
 * Parameters, and the Elo by which a setting falls short of the optimum. The start falls short by
 * `elo`. If it is the optimum, that is what a quarter of the range costs on average.
 */
function drawLandscape({ kind = "bowl", count = 5, elo, isCorrelated }, random) {
  const parameters = range(count).map((index) => ({
    name: `P${index}`,
    ...AXES[kind](random, index),
  }));
  const mix = isCorrelated ? randomMixing(random, count) : (offsets) => offsets;
  const lossOf = (setting) => {
    const offsets = mix(parameters.map(({ optimum }, index) => setting[index] - optimum));
    return sum(parameters.map(({ loss }, index) => loss(offsets[index])));
  };
  const start = parameters.map(({ start }) => start);
  const unit = lossOf(start) || mean([-0.25, 0.25].map((by) => lossOf(start.map((x) => x + by))));
  return { parameters, start, shortfall: (setting) => (elo * lossOf(setting)) / unit };
}

/** Both results of a pair for a bot that is `lead` Elo ahead. A share `draws` is drawn regardless. */
function playPair(lead, { draws = 0, isDeterministic }, random) {
  return [0, 1].map(() => {
    if (random.double() < draws || (isDeterministic && lead === 0)) return "draw";
    const chance = isDeterministic ? Number(lead > 0) : 1 / (1 + 10 ** (-lead / 400));
    return random.double() < chance ? "win" : "loss";
  });
}

/** Runs a search to its end, with `shareOf` deciding each bout. */
export function playSearch(rounds, shareOf) {
  let step = rounds.next();
  while (!step.done) step = rounds.next(step.value.bouts.map(shareOf));
  return step.value;
}

/** One run of `tune`: the Elo that the search gained, and whether the check then claimed a gain. */
function simulateRun(family, seed, method) {
  const { matches = 5000 } = family;
  const random = mixedRandom(seed);
  const { parameters, start, shortfall } = drawLandscape(family, random);
  const play = (first, second) => playPair(shortfall(second) - shortfall(first), family, random);
  const checkMatches = matchesForCheck(matches);
  const bouts = Math.floor((matches - checkMatches - PROBING_MATCHES) / 2);
  const best = playSearch(
    method({ parameters, bouts, random: () => random.double() }),
    ({ first, second }) => mean(play(first, second).map((result) => POINTS[result])),
  );
  const check = range(checkMatches / 2).flatMap(() => play(best, start));
  return {
    gain: shortfall(start) - shortfall(best),
    isClaimed: judgeComparison(check, checkMatches).verdict === "better",
  };
}

/** The share of the gain that runs recover, on average and at the tenth percentile. */
export function simulateTuning(family, seeds, method = searchParameters) {
  const runs = seeds.map((seed) => simulateRun(family, seed, method));
  const shares = runs.map(({ gain }) => gain / family.elo).sort((a, b) => a - b);
  return {
    meanGain: mean(runs.map(({ gain }) => gain)),
    recovered: mean(shares),
    worstTenth: shares[Math.floor(shares.length / 10)],
    claimed: mean(runs.map(({ isClaimed }) => Number(isClaimed))),
  };
}
