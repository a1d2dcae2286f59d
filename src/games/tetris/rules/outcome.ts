import { at, type FaultKind, type Outcome, ranksByScore } from "@/engine";
import { CAUSE_TEXTS, type Ending, type Verdict } from "../frame";
import type { State } from "./state";

/** Topping out is a wrong answer only before this many rows. */
const ROWS_TO_BE_ACCEPTED = 10;

const FAULT_VERDICTS: Readonly<Record<FaultKind, Verdict>> = {
  invalid: "PE",
  output: "PE",
  timeout: "TL",
  memory: "ML",
  crash: "RE",
};

export function verdictFor(cause: Ending["cause"], rows: number, target: number): Verdict {
  if (cause !== "target" && cause !== "top-out") return FAULT_VERDICTS[cause];
  return rows < Math.min(ROWS_TO_BE_ACCEPTED, target) ? "WA" : "OK";
}

/** The result, once every bot's game has ended. */
export function outcomeOf({ wells, target }: State): Outcome | undefined {
  const endings = wells.map(({ ending }) => ending);
  if (!endings.every((ending) => ending !== null)) return undefined;
  const scores = wells.map(({ rows }) => rows);
  const heightSums = wells.map(({ heightSum }) => heightSum);
  const isSettledByHeight = wells.length > 1 && scores.every((rows) => rows === target);
  return {
    scores,
    ranks: ranksByScore(isSettledByHeight ? heightSums.map((total) => -total) : scores),
    faults: wells.map(({ fault }) => fault),
    reason: isSettledByHeight ? heightReason(heightSums) : rowsReason(scores, endings, target),
    causes: endings.map(({ cause }) => CAUSE_TEXTS[cause]),
    verdicts: endings.map(({ verdict }) => verdict),
  };
}

function heightReason(heightSums: readonly number[]): string {
  const [lower, higher] = heightSums.toSorted((a, b) => a - b);
  return lower === higher
    ? "Both bots reached the target, with equal sums of stack heights."
    : `Both bots reached the target, and the lower sum of stack heights won: ${lower} to ${higher}.`;
}

function rowsReason(scores: readonly number[], endings: readonly Ending[], target: number): string {
  const [most, fewest] = scores.toSorted((a, b) => b - a);
  if (fewest === undefined) {
    return `The bot ${CAUSE_TEXTS[at(endings, 0).cause]}. Rows cleared: ${most} of ${target}.`;
  }
  return most === fewest
    ? "Both bots fell short of the target, with the same number of rows."
    : `The bot that cleared more rows won: ${most} to ${fewest}.`;
}
