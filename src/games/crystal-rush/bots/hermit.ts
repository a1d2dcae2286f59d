import { clamp } from "@/engine";
import { DIG_RANGE } from "../constants";
import { type Cell, cellsWithin } from "../grid";
import { chooseTrapFetcher, layBait } from "./bait";
import { move, orderEach, request } from "./orders";
import type { Strategy } from "./play";
import { Shift } from "./shift";
import { standingStill, type Turn } from "./turn";

/** It shuns too many holes to spread out around them all, and needs much ore in sight to spare. */
const HABITS = { fearsAmbush: false, oreReserve: 45 };
/** It lives in the middle of the base, from where no row is far. */
const HUT = { top: 6, bottom: 8 };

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
    const shift = new Shift(turn, shunned, HABITS);
    const trapFetcher = chooseTrapFetcher(turn, shift);

    return orderEach(turn, (robot) => {
      if (robot.cargo === "ore") return move({ x: 0, y: clamp(robot.cell.y, HUT.top, HUT.bottom) });
      if (robot === trapFetcher) return `${request("trap")} Keep out`;
      return layBait(shift, robot) ?? shift.work(robot);
    });
  };
};
