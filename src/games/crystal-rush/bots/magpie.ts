import { Lookout } from "./lookout";
import { orderEach } from "./orders";
import type { Strategy } from "./play";
import { Shift } from "./shift";

const LAST_BLUFF_TURN = 150;

/** A pause in the base looks like fetching a trap, so a wary opponent leaves the next vein alone. */
export const magpie: Strategy = () => {
  const lookout = new Lookout();
  const bluffers = new Set<number>();
  return (turn) => {
    lookout.watch(turn);
    const shift = new Shift(turn, lookout.suspectCells);
    return orderEach(turn, (robot) => {
      if (robot.cargo === "ore") bluffers.delete(robot.id);
      if (bluffers.has(robot.id) && robot.cargo === "nothing") {
        return shift.mine(robot, shift.richVeins()) ?? shift.work(robot);
      }
      const isWorthBluffing = turn.number <= LAST_BLUFF_TURN && shift.richVeins().length > 0;
      if (!isWorthBluffing || !shift.isFreeInBase(robot) || bluffers.size > 1) {
        return shift.work(robot);
      }
      bluffers.add(robot.id);
      return "WAIT Is it a trap?";
    });
  };
};
