import type { MatchEvent } from "@/engine";
import { SEATS } from "../constants";
import type { TurnLog } from "../frame";
import { opponentOf, type State } from "./state";

/** Close scores swap places every few turns, which is not worth a mark each time. */
const CLEAR_LEAD = 4;

export function keyEvents(state: State): MatchEvent[] {
  const lostRadars = state.log.lostRadars.map(({ seat }) => ({ seat, text: "loses a radar" }));
  return [...blastEvents(state.log), ...lostRadars, ...noteNewLeader(state)];
}

function blastEvents({ blasts, destroyed }: TurnLog): MatchEvent[] {
  if (destroyed.length === 0) return [];
  const cause = blasts.length === 1 ? "a trap" : `${blasts.length} traps`;
  return SEATS.flatMap((seat) => {
    const count = destroyed.filter((robot) => robot.seat === seat).length;
    if (count === 0) return [];
    return { seat, text: `loses ${count === 1 ? "a robot" : `${count} robots`} to ${cause}` };
  });
}

function noteNewLeader(state: State): MatchEvent[] {
  for (const { seat, score } of state.players) {
    const otherScore = opponentOf(state, seat).score;
    if (seat === state.leader || score < otherScore + CLEAR_LEAD) continue;
    state.leader = seat;
    return [{ seat, text: `pulls ahead, ${score} to ${otherScore}` }];
  }
  return [];
}
