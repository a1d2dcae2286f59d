import { orderEach } from "./orders";
import type { Strategy } from "./play";
import { Shift } from "./shift";

/** Shares out the work well, and suspects nothing. */
export const gusto: Strategy = () => (turn) => {
  const shift = new Shift(turn, new Set());
  return orderEach(turn, (robot) => shift.work(robot));
};
