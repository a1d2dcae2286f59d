import { springAmbush } from "./ambush";
import { Lookout } from "./lookout";
import { orderEach, request } from "./orders";
import type { Strategy } from "./play";
import { Shift } from "./shift";

/** A trap buried later than this is unlikely to pay for the turn that it costs. */
const LAST_TRAP_TURN = 140;
const FEWEST_VEINS_TO_SPARE_ONE = 4;

export const baroness: Strategy = () => {
  const lookout = new Lookout();
  return (turn) => {
    lookout.watch(turn);
    const shift = new Shift(turn, lookout.suspectCells);
    const ambush = springAmbush(turn);
    const wantsTrap =
      turn.cooldowns.trap === 0 &&
      turn.number <= LAST_TRAP_TURN &&
      turn.opponents.length > 0 &&
      shift.richVeins().length >= FEWEST_VEINS_TO_SPARE_ONE;
    const trapFetcher = wantsTrap && turn.robots.find((robot) => shift.isFreeInBase(robot));

    return orderEach(turn, (robot) => {
      if (robot === trapFetcher) return `${request("trap")} A gift, darling`;
      // The dig that buries the trap takes one ore, and leaves the rest as bait.
      const baiting = robot.cargo === "trap" ? shift.mine(robot, shift.richVeins()) : undefined;
      return ambush.get(robot.id) ?? baiting ?? shift.work(robot);
    });
  };
};
