import { luckyDip } from "./guesswork";
import { orderEach } from "./orders";
import type { Strategy } from "./play";

const DAYDREAM_CHANCE = 0.5;

export const pebble: Strategy = (random) => {
  const work = luckyDip(random);
  return (turn) =>
    orderEach(turn, (robot) => (random.float() < DAYDREAM_CHANCE ? "WAIT" : work(turn, robot)));
};
