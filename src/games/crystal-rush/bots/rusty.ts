import { luckyDip } from "./guesswork";
import { orderEach } from "./orders";
import type { Strategy } from "./play";

/** The quota holds Rusty to four ore a match, which any bot that mines at all will pass. */
const TURNS_PER_ORE = 50;
const TURNS_PER_SNORE = 6;

export const rusty: Strategy = (random) => {
  const work = luckyDip(random);
  return (turn) => {
    const isBehindQuota = turn.score < turn.number / TURNS_PER_ORE;
    const snorer = Math.floor(turn.number / TURNS_PER_SNORE) % turn.robots.length;
    // The crew takes turns: each ore is fetched by the next robot.
    const worker = turn.score % turn.robots.length;
    return orderEach(turn, (robot, place) => {
      if (place === worker && isBehindQuota) return work(turn, robot);
      return place === snorer ? "WAIT zzz" : "WAIT";
    });
  };
};
