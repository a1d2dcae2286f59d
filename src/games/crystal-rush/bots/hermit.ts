import { DIG_RANGE } from "../constants";
import { type Cell, cellsWithin } from "../grid";
import { chooseTrapFetcher, layBait } from "./bait";
import { orderEach, request } from "./orders";
import type { Strategy } from "./play";
import { Shift } from "./shift";
import { standingStill, type Turn } from "./turn";

/** Lays traps, and takes it that the opponent buries one with every dig. */
export const hermit: Strategy = () => {
  const shunned = new Set<Cell>();
  let previous: Turn | undefined;
  return (turn) => {
    for (const { cell } of standingStill(previous?.opponents ?? [], turn.opponents)) {
      for (const near of cellsWithin(cell, DIG_RANGE)) {
        if (turn.holes[near.index]) shunned.add(near);
      }
    }
    previous = turn;
    // It shuns too many holes to spread out around them all.
    const shift = new Shift(turn, shunned, { fearsAmbush: false });
    const trapFetcher = chooseTrapFetcher(turn, shift);

    return orderEach(turn, (robot) => {
      if (robot === trapFetcher) return `${request("trap")} Keep out`;
      return layBait(shift, robot) ?? shift.work(robot);
    });
  };
};
