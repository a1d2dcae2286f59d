import { type Fault, type Outcome, type Replies, ranksByScore, type TurnReport } from "@/engine";
import { flood, legalColours, type Position, scoresOf, wavesOf } from "../position";
import { isUnowned, opponentOf, SEATS } from "../tiles";
import { readAnswer } from "./answers";
import { keyEvents } from "./events";
import { type State, seatToMove } from "./state";

export function playTurn(state: State, replies: Replies): TurnReport {
  const { position } = state;
  const seat = seatToMove(state);
  state.turn += 1;
  state.move = null;
  const answer = readAnswer(replies[seat], { position, seat, turn: state.turn });
  if (answer.fault) return { outcome: forfeit(position, seat, answer.fault) };

  const { colour, message } = answer;
  state.move = { seat, colour, waves: wavesOf(position, seat, colour) };
  state.position = flood(position, seat, colour);
  state.messages = state.messages.with(seat, message);
  return {
    events: keyEvents(state, state.move),
    outcome: outcomeIfStuck(state.position, opponentOf(seat)),
  };
}

function forfeit(position: Position, loser: number, fault: Fault): Outcome {
  return {
    scores: scoresOf(position),
    ranks: SEATS.map((seat) => (seat === loser ? 2 : 1)),
    faults: SEATS.map((seat) => (seat === loser ? fault : null)),
    reason: "A bot failed to give a valid answer.",
  };
}

function outcomeIfStuck(position: Position, nextSeat: number): Outcome | undefined {
  if (legalColours(position, nextSeat).length > 0) return undefined;
  const scores = scoresOf(position);
  const reason = position.tiles.some(isUnowned)
    ? "The player to move had no legal colour."
    : "Every cell was flooded.";
  return { scores, ranks: ranksByScore(scores), faults: [null, null], reason };
}
