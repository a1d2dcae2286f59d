import { type Outcome, ranksByScore } from "@/engine";
import { LAST_TURN, RULE_SETS } from "../constants";
import type { Player, State } from "./state";

interface Verdict {
  scores: number[];
  reason: string;
  /** What is said of the loser, if the match has one. */
  cause: string | null;
}

/** The result, if the turn just played ends the match. */
export function outcomeOf(state: State): Outcome | undefined {
  const { players, turn } = state;
  const out = players.filter(isOut);
  if (out.length === 0 && turn < LAST_TURN) return undefined;
  const { scores, reason, cause } = out.length === 1 ? knockout(players) : onPoints(state, out);
  const ranks = ranksByScore(scores);
  const causes = players.map(({ seat, fault, health }) => {
    if (health === 0) return "lost the base";
    return fault || ranks[seat] === 1 ? null : cause;
  });
  return { scores, ranks, faults: players.map(({ fault }) => fault), reason, causes };
}

function isOut({ fault, health }: Player): boolean {
  return fault !== null || health === 0;
}

function knockout(players: readonly Player[]): Verdict {
  const isFault = players.some(({ fault }) => fault);
  return {
    scores: players.map((player) => (isOut(player) ? 0 : 1)),
    reason: isFault ? "A bot failed to give a valid answer." : "A base was destroyed.",
    cause: null,
  };
}

/** For when both players are out, or neither. A fault does not count against a player here. */
function onPoints({ players, league }: State, out: readonly Player[]): Verdict {
  const ending = endingWith(out);
  const healths = players.map(({ health }) => health);
  if (!areEqual(healths)) {
    const reason = `${ending}, and the base with more health wins.`;
    return { scores: healths, reason, cause: "had less health" };
  }
  if (!RULE_SETS[league].wildManaBreaksTies) {
    return { scores: healths, reason: `${ending}, with health level.`, cause: null };
  }
  const scores = players.map(({ wildMana }) => wildMana);
  const reason = areEqual(scores)
    ? `${ending}, with health and wild mana both level.`
    : `${ending}. With health level, wild mana decides.`;
  return { scores, reason, cause: "had less wild mana" };
}

function endingWith(out: readonly Player[]): string {
  if (out.length === 0) return `All ${LAST_TURN} turns were played`;
  if (out.every(({ health }) => health === 0)) return "Both bases fell on the same turn";
  if (out.every(({ fault }) => fault)) return "Both bots failed to give a valid answer";
  return "One bot failed to give a valid answer just as the other's base fell";
}

function areEqual([first, second]: readonly number[]): boolean {
  return first === second;
}
