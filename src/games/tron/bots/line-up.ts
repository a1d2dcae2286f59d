import {
  charge,
  claimTerritory,
  fighter,
  holdMiddle,
  lieLow,
  pounce,
  tailgater,
  untilCutOff,
} from "./fighting";
import { weaver } from "./filling";
import { lookAhead } from "./riding";
import { roomSeeker } from "./simple";

// The bots from Bronze up, weakest first.

export const greyhound = untilCutOff(tailgater, roomSeeker);
export const bull = fighter(charge, roomSeeker);
export const wolf = fighter(pounce(charge, 4), roomSeeker);
export const fox = fighter(pounce(lieLow, 25), roomSeeker);
export const spider = fighter(pounce(holdMiddle, 22), roomSeeker);
export const queen = fighter(claimTerritory, weaver);
export const eagle = untilCutOff(lookAhead, weaver);
