import { isDeepStrictEqual } from "node:util";
import { at, type RecordStep, type Replay, range } from "@/engine";
import type { Bench } from "./bench";
import { understudy } from "./test-bots";
import { whereabouts } from "./wording";

const REPEATS = 2;

/** The parts of a message that decide nothing. They may well show the bots' times. */
const FOR_SHOW = ["log", "events", "draw"] as const;

interface Difference {
  turn: number;
  field: string;
}

/** Plays a match again with the same answers, so that a bot's own dice are left out of it. */
export async function checkSeedRepeats(bench: Bench, sample: Replay): Promise<void> {
  const { findings } = bench;
  const seats = sample.result.scores.length;
  const trial = { bots: range(seats).map((seat) => understudy(sample, seat)), seed: sample.seed };
  const matches = await bench.playAll(sample.league, Array(REPEATS).fill(trial));
  const replays = [sample, ...matches.map(({ replay }) => replay)];
  const differences = range(REPEATS).flatMap((index) =>
    differencesBetween(at(replays, index), at(replays, index + 1)),
  );
  const serious = differences.find(({ field }) => !FOR_SHOW.some((each) => each === field));
  const difference = serious ?? differences[0];
  if (!difference) {
    findings.passed.push("The same seed and the same answers give the same match.");
    return;
  }
  const when = difference.turn === 0 ? "at the start" : `after turn ${difference.turn}`;
  findings.add(
    serious ? "problem" : "warning",
    `A seed does not repeat. Given the same answers ${whereabouts(sample, seats)}, ` +
      `the referee sent a different "${difference.field}" ${when}.\n` +
      "Take all chance from the seed, and none from the clock or from the order of a set.",
  );
}

/** Without `view` and the time limits, which may follow from the time that a bot has used. */
function saidAfter({ record, turns, result }: Replay, turn: number): Record<string, unknown> {
  const { ask, scores, log, events, draw }: RecordStep = record?.steps[turn] ?? { ask: [] };
  const asked = ask.map(({ seat, input, lines }) => ({ seat, input, lines }));
  const end = turn === turns.length && [result.scores, result.ranks];
  return { ask: asked, end, scores, log, events, draw };
}

function answersOn({ turns }: Replay, turn: number): unknown {
  return turns[turn - 1]?.map((reply) => reply?.lines ?? reply?.fault?.kind);
}

function differencesBetween(one: Replay, other: Replay): Difference[] {
  const differences: Difference[] = [];
  for (const turn of range(Math.min(one.turns.length, other.turns.length) + 1)) {
    // Once a bot has been late in only one of them, the referee is free to differ.
    if (!isDeepStrictEqual(answersOn(one, turn), answersOn(other, turn))) break;
    const [first, second] = [saidAfter(one, turn), saidAfter(other, turn)];
    for (const field of Object.keys(first)) {
      if (!isDeepStrictEqual(first[field], second[field])) differences.push({ turn, field });
    }
  }
  return differences;
}
