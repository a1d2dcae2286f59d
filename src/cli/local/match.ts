import { at, type Fault, type Replay, type StderrEntry } from "@/engine";
import type { GameResult } from "@/ranking";
import type { PlayedMatch } from "@/runner/jobs";

/** How a match went for one bot. */
export interface Performance {
  name: string;
  seat: number;
  score: number;
  rank: number;
  fault: Fault | null;
  /** A few words on how it lost, to follow its name. */
  cause: string | null;
  verdict?: string;
  stderr: StderrEntry[];
  /** From its build. */
  warnings?: string;
}

export interface LocalMatch {
  replay: Replay;
  /** In the command line's order, whatever the seats were. */
  bots: Performance[];
}

const FAULT_CAUSES: Record<Fault["kind"], string> = {
  invalid: "gave an invalid answer",
  timeout: "ran out of time",
  crash: "crashed",
  memory: "used too much memory",
  output: "printed too much",
};

export function toLocalMatch(
  { replay, stderr }: PlayedMatch,
  entrants: readonly Pick<Performance, "name" | "warnings">[],
  seats: readonly number[],
): LocalMatch {
  const { scores, ranks, faults, causes, verdicts } = replay.result;
  const bots = seats.map((seat, index): Performance => {
    const fault = faults[seat] ?? null;
    return {
      ...at(entrants, index),
      seat,
      score: at(scores, seat),
      rank: at(ranks, seat),
      fault,
      cause: causes?.[seat] ?? (fault && describeFaultKind(fault)),
      verdict: verdicts?.[seat],
      stderr: at(stderr, seat),
    };
  });
  return { replay, bots };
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
