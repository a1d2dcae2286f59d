import { springAmbush } from "./ambush";
import { Lookout } from "./lookout";
import { orderEach } from "./orders";
import type { Strategy } from "./play";
import { Shift } from "./shift";

export const motherlode: Strategy = () => {
  const lookout = new Lookout();
  return (turn) => {
    lookout.watch(turn);
    const shift = new Shift(turn, lookout.suspectCells);
    const ambush = springAmbush(turn);
    return orderEach(turn, (robot) => ambush.get(robot.id) ?? shift.work(robot));
  };
};
