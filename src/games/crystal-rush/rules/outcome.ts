import { type Outcome, ranksByScore } from "@/engine";
import { LAST_TURN } from "../constants";
import { opponentOf, type Player, type State } from "./state";

const FAULT_SCORE = -1;

/** The result, if the turn just played ends the match. */
export function outcomeOf(state: State): Outcome | undefined {
  const reason = reasonToEnd(state);
  if (!reason) return undefined;
  const scores = state.players.map(({ score, fault }) => (fault ? FAULT_SCORE : score));
  const faults = state.players.map(({ fault }) => fault);
  return { scores, ranks: ranksByScore(scores), faults, reason };
}

function reasonToEnd(state: State): string | undefined {
  const { players, turn } = state;
  if (players.every(({ fault }) => fault)) return "Both bots failed to give a valid answer.";
  if (players.some(({ fault }) => fault)) return "A bot failed to give a valid answer.";
  if (!isOreLeft(state)) return "All the ore was mined and delivered.";
  if (players.every(isWipedOut)) return "All ten robots were destroyed.";
  if (players.some((player) => isWipedOut(player) && isBehind(state, player))) {
    return "One side was behind, with no robots left to catch up.";
  }
  return turn === LAST_TURN ? `All ${LAST_TURN} turns were played.` : undefined;
}

/** Ore in a wreck counts, though nobody can reach it. */
function isOreLeft({ ore, robots }: State): boolean {
  return robots.some(({ cargo }) => cargo === "ore") || ore.some((amount) => amount > 0);
}

function isWipedOut({ robots }: Player): boolean {
  return robots.every(({ isAlive }) => !isAlive);
}

function isBehind(state: State, { seat, score }: Player): boolean {
  return score < opponentOf(state, seat).score;
}
