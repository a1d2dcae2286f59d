import type { Outcome } from "./rules";
import type { GameView } from "./view";

/** The words in which a game's scores are told. */
export type ScoreWords = Pick<
  GameView,
  "scoreUnit" | "oneScoreUnit" | "resultUnit" | "oneResultUnit" | "isWonOnScore"
>;

const VERDICT_NAMES = new Map([
  ["WA", "wrong answer"],
  ["PE", "presentation error"],
  ["TL", "time limit"],
  ["ML", "memory limit"],
  ["RE", "runtime error"],
]);

/** What a judge's code stands for. `OK`, and a verdict of a game's own, stand for themselves. */
export function verdictName(verdict: string): string {
  return VERDICT_NAMES.get(verdict) ?? verdict;
}

/** "WA (wrong answer)". */
export function spellVerdict(verdict: string): string {
  return VERDICT_NAMES.has(verdict) ? `${verdict} (${verdictName(verdict)})` : verdict;
}

/** The word to follow a number on the scoreboard. */
export function scoreUnitOf({ scoreUnit, oneScoreUnit }: ScoreWords, score?: number): string {
  return (score === 1 && oneScoreUnit) || scoreUnit;
}

/** The word to follow one of a result's scores. */
export function resultUnitOf(view: ScoreWords, score?: number): string {
  const { resultUnit, oneResultUnit } = view;
  if (!resultUnit) return scoreUnitOf(view, score);
  return (score === 1 && oneResultUnit) || resultUnit;
}

/** Why a match ended, and what decided it where its reason does not tell. */
export function explainOutcome(view: ScoreWords, { reason, scores, faults }: Outcome): string {
  if (!view.isWonOnScore || faults.some(Boolean)) return reason;
  const [most, fewest] = [Math.max(...scores), Math.min(...scores)];
  return most === fewest
    ? `${reason} Each bot had ${most} ${resultUnitOf(view, most)}.`
    : `${reason} The bot with more ${resultUnitOf(view)} won: ${most} to ${fewest}.`;
}
