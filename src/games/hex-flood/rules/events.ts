import { at, type MatchEvent } from "@/engine";
import type { Move } from "../frame";
import { neighboursOf } from "../grid";
import { scoresOf } from "../position";
import { opponentOf, territoryOf } from "../tiles";
import type { State } from "./state";

/** The player who has just moved is often a little ahead, which is not worth a mark each time. */
const CLEAR_LEAD = 30;

/** What is worth marking about the move just played. */
export function keyEvents(state: State, move: Move): MatchEvent[] {
  const texts = [noteMeeting(state, move), noteNewLeader(state, move), majority(state, move)];
  return texts.flatMap((text) => (text ? { seat: move.seat, text } : []));
}

function noteMeeting({ position, story }: State, { seat, waves }: Move): string | undefined {
  if (story.haveMet) return undefined;
  const theirs = territoryOf(opponentOf(seat));
  story.haveMet = waves
    .flat()
    .some((cell) => neighboursOf(cell).some((other) => position.tiles[other] === theirs));
  return story.haveMet ? "reaches the other flood" : undefined;
}

function noteNewLeader({ position, story }: State, { seat }: Move): string | undefined {
  const scores = scoresOf(position);
  const [mine, theirs] = [at(scores, seat), at(scores, opponentOf(seat))];
  if (story.leader === seat || mine < theirs + CLEAR_LEAD) return undefined;
  story.leader = seat;
  return `pulls ahead, ${mine} to ${theirs}`;
}

function majority({ position, openCells }: State, { seat, waves }: Move): string | undefined {
  const { cellCount } = at(position.players, seat);
  const countBefore = cellCount - waves.flat().length;
  const half = openCells / 2;
  return countBefore <= half && cellCount > half ? "owns more than half the board" : undefined;
}
