import { springAmbush } from "./ambush";
import { chooseTrapFetcher, layBait } from "./bait";
import { Lookout } from "./lookout";
import { orderEach, request } from "./orders";
import type { Strategy } from "./play";
import { Shift } from "./shift";

export const baroness: Strategy = () => {
  const lookout = new Lookout();
  return (turn) => {
    lookout.watch(turn);
    const shift = new Shift(turn, lookout.suspectCells);
    const ambush = springAmbush(turn);
    const trapFetcher = chooseTrapFetcher(turn, shift);

    return orderEach(turn, (robot) => {
      if (robot === trapFetcher) return `${request("trap")} A gift, darling`;
      const baiting = layBait(shift, robot);
      return ambush.get(robot.id) ?? baiting ?? shift.work(robot);
    });
  };
};
