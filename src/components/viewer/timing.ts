import { answerMsAt, type Limits, maxBy, sum } from "@/engine";
import type { PreparedMatch } from "./prepared-match";

type Played = Pick<PreparedMatch, "replay" | "prompts">;

/** Time that a bot used, and the limit that it counted against. */
export interface Allowance {
  span: "turn" | "match";
  usedMs: number;
  limitMs: number;
}

/** A seat's time on each turn, with null where it gave no answer. */
export function timesOf(match: Played, seat: number): (number | null)[] {
  return match.replay.turns.map((_, index) => answerMsAt(match.replay, index + 1, seat));
}

/**
 * The limits that a seat with these times was under on a turn: none, one or both. `ownLimitMs` is
 * that of the turn's prompt, if it has one.
 */
export function allowancesAt(
  limits: Limits,
  times: readonly (number | null)[],
  turn: number,
  ownLimitMs?: number,
): Allowance[] {
  const answered = times.slice(0, turn).filter((ms) => ms !== null);
  const usedMs = times[turn - 1] ?? null;
  const limitMs = ownLimitMs ?? (answered.length === 1 ? limits.firstAnswerMs : limits.answerMs);
  const allowances: Allowance[] = [];
  if (usedMs !== null && limitMs !== undefined) allowances.push({ span: "turn", usedMs, limitMs });
  if (limits.matchMs !== undefined) {
    allowances.push({ span: "match", usedMs: sum(answered), limitMs: limits.matchMs });
  }
  return allowances;
}

/** The tightest limit on each turn's answers, if the referee set any of its own. */
export function ownLimitsOf({ prompts }: Played, limits: Limits): (number | null)[] | undefined {
  const asked = prompts.map((all) => all.filter(({ answerLines }) => answerLines > 0));
  if (asked.flat().every(({ limitMs }) => limitMs === undefined)) return undefined;
  const answered = new Set<number>();
  return asked.map((all) => {
    const each = all.flatMap(
      ({ seat, limitMs }) =>
        limitMs ?? (answered.has(seat) ? limits.answerMs : limits.firstAnswerMs) ?? [],
    );
    for (const { seat } of all) answered.add(seat);
    return each.length > 0 ? Math.min(...each) : null;
  });
}

/** The slowest answer but for the first, which holds the bot's start and has a limit of its own. */
export function slowestOf(
  times: readonly (number | null)[],
): { turn: number; ms: number } | undefined {
  const answers = times.flatMap((ms, index) => (ms === null ? [] : { turn: index + 1, ms }));
  return maxBy(answers.slice(1), ({ ms }) => ms);
}
