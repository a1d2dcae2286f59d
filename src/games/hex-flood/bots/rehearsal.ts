import { at } from "@/engine";
import { flood, legalColours } from "../position";
import { opponentOf } from "../tiles";
import { ME, type Strategy, type Turn } from "./play";

/** Even, so that the strategy is always asked on its own turn. */
const TURNS_BETWEEN_TRIES = 8;

/**
 * Tries the strategy out on the first turn, whose limit is long. Node then compiles it there, and
 * not in the short turns that follow, where that costs ten times the search itself.
 */
export function rehearsed(strategy: Strategy): Strategy {
  let isWarm = false;
  return (turn) => {
    if (!isWarm) rehearse(strategy, turn);
    isWarm = true;
    return strategy(turn);
  };
}

/** Runs through a whole game, since Node starts over when code meets a case that is new to it. */
function rehearse(strategy: Strategy, { position, legal, random }: Turn): void {
  for (let turn = 0, seat = ME; legal.length > 0; turn++) {
    if (turn % TURNS_BETWEEN_TRIES === 0) strategy({ position, legal, random });
    position = flood(position, seat, at(legal, Math.floor(turn / 2) % legal.length));
    seat = opponentOf(seat);
    legal = legalColours(position, seat);
  }
}
