import { type Limits, maxBy, type Replay, sum } from "@/engine";

/** Time that a bot used, and the limit that it counted against. */
export interface Allowance {
  span: "turn" | "match";
  usedMs: number;
  limitMs: number;
}

/** A seat's time on each turn, with null where it was not asked. */
export function timesOf({ turns }: Pick<Replay, "turns">, seat: number): (number | null)[] {
  return turns.map((replies) => replies[seat]?.ms ?? null);
}

/** The limits that a seat with these times was under on a turn: none, one or both. */
export function allowancesAt(
  limits: Limits,
  times: readonly (number | null)[],
  turn: number,
): Allowance[] {
  const answered = times.slice(0, turn).filter((ms) => ms !== null);
  const usedMs = times[turn - 1] ?? null;
  const limitMs = answered.length === 1 ? limits.firstAnswerMs : limits.answerMs;
  const allowances: Allowance[] = [];
  if (usedMs !== null && limitMs !== undefined) allowances.push({ span: "turn", usedMs, limitMs });
  if (limits.matchMs !== undefined) {
    allowances.push({ span: "match", usedMs: sum(answered), limitMs: limits.matchMs });
  }
  return allowances;
}

/** The slowest answer but for the first, which holds the bot's start and has a limit of its own. */
export function slowestOf(
  times: readonly (number | null)[],
): { turn: number; ms: number } | undefined {
  const answers = times.flatMap((ms, index) => (ms === null ? [] : { turn: index + 1, ms }));
  return maxBy(answers.slice(1), ({ ms }) => ms);
}
