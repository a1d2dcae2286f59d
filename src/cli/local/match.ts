import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import {
  answerMsAt,
  at,
  type Fault,
  mapAttributes,
  type Replay,
  type StderrEntry,
  sum,
  type ValueHistory,
  type Values,
  valuesFrom,
} from "@/engine";
import type { GameResult } from "@/ranking";
import type { PlayedMatch } from "@/runner/jobs";

/** Each is null for a bot that was never asked. */
interface AnswerTimes {
  firstMs: number | null;
  /** The first answer has a limit of its own, so it counts here only if it is the only one. */
  meanMs: number | null;
  longestMs: number | null;
}

/** How a match went for one bot. */
export interface Performance extends AnswerTimes {
  name: string;
  seat: number;
  score: number;
  rank: number;
  fault: Fault | null;
  /** A few words on how it lost, to follow its name. */
  cause: string | null;
  verdict?: string;
  stderr: StderrEntry[];
  /** The last value of each `[PDATA]` key. */
  playerData: Values;
  /** Its `[PDATA]` numbers by turn, if it has any. */
  values?: ValueHistory[];
  /** Which of its values were left out and why, to follow its name. */
  valuesWarning?: string;
  /** From its build. */
  warnings?: string;
}

export interface LocalMatch {
  replay: Replay;
  /** In the command line's order, whatever the seats were. */
  bots: Performance[];
  /** From `[TDATA]`. Of several bots that report a key, the first on the command line counts. */
  testData: Values;
}

const FAULT_CAUSES: Record<Fault["kind"], string> = {
  invalid: "gave an invalid answer",
  timeout: "ran out of time",
  crash: "crashed",
  memory: "used too much memory",
  output: "printed too much",
};

export function toLocalMatch(
  { replay, stderr, reported = [] }: PlayedMatch,
  entrants: readonly Pick<Performance, "name" | "warnings">[],
  seats: readonly number[],
): LocalMatch {
  const { scores, ranks, faults, causes, verdicts } = replay.result;
  const bots = seats.map((seat, index): Performance => {
    const fault = faults[seat] ?? null;
    const { playerData = {}, histories = [], warning } = reported[seat] ?? {};
    return {
      ...at(entrants, index),
      seat,
      score: at(scores, seat),
      rank: at(ranks, seat),
      fault,
      cause: causes?.[seat] ?? (fault && describeFaultKind(fault)),
      verdict: verdicts?.[seat],
      stderr: at(stderr, seat),
      ...answerTimes(replay, seat),
      playerData: valuesFrom(Object.entries(playerData)),
      values: histories.length > 0 ? histories : undefined,
      valuesWarning: warning,
    };
  });
  const testData = valuesFrom(
    seats.toReversed().flatMap((seat) => Object.entries(reported[seat]?.testData ?? {})),
  );
  return { replay, bots, testData };
}

/** The map's own attributes. A built-in game's map is made again for them, so they are worked out on demand. */
export function mapOf({ replay }: LocalMatch): Values {
  return mapAttributes(replay, BUILT_IN_GAMES);
}

function answerTimes(replay: Replay, seat: number): AnswerTimes {
  const times = replay.turns.flatMap((_, index) => answerMsAt(replay, index + 1, seat) ?? []);
  if (times.length === 0) return { firstMs: null, meanMs: null, longestMs: null };
  const counted = times.length > 1 ? times.slice(1) : times;
  return {
    firstMs: at(times, 0),
    meanMs: Math.round((100 * sum(counted)) / counted.length) / 100,
    longestMs: counted.reduce((a, b) => Math.max(a, b)),
  };
}

export function describeFaultKind({ kind }: Pick<Fault, "kind">): string {
  return FAULT_CAUSES[kind];
}

/** The bot that beat all others. A draw has none, and nor has a solo game. */
export function winnerOf({ bots }: LocalMatch): Performance | undefined {
  const best = bots.filter(({ rank }) => rank === 1);
  return bots.length > 1 && best.length === 1 ? best[0] : undefined;
}

/** How a match of two went for the first of its bots. */
export function resultOf(match: LocalMatch): GameResult {
  const winner = winnerOf(match);
  if (!winner) return "draw";
  return winner === match.bots[0] ? "win" : "loss";
}

export function bySeat({ bots }: LocalMatch): Performance[] {
  return bots.toSorted((a, b) => a.seat - b.seat);
}
