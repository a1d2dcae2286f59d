import { flood, legalColours } from "../position";
import { ME, type Strategy, type Turn } from "./play";

const REHEARSED_MOVES = 20;

/**
 * Plays a few moves alone on the first turn, whose limit is long. Node then compiles the strategy
 * there, and not in the short turns that follow, where that costs ten times the search itself.
 */
export function rehearsed(strategy: Strategy, moves = REHEARSED_MOVES): Strategy {
  let isWarm = false;
  return (turn) => {
    if (!isWarm) rehearse(strategy, turn, moves);
    isWarm = true;
    return strategy(turn);
  };
}

function rehearse(strategy: Strategy, turn: Turn, moves: number): void {
  let { position, legal } = turn;
  for (let move = 0; move < moves && legal.length > 0; move++) {
    position = flood(position, ME, strategy({ position, legal, random: turn.random }));
    legal = legalColours(position, ME);
  }
}
