import type { Breakdown, RatingPoint } from "@/api/types";
import { type Stint, stintsOf } from "./stints";

export const OPPONENTS_SHOWN = 6;

/** As much of a bot's results as a page shows at first. */
export interface Outline extends Breakdown {
  stints: Stint[];
  moreOpponents: number;
}

export function outlineOf(history: RatingPoint[], { bySeat, byOpponent }: Breakdown): Outline {
  return {
    stints: stintsOf(history),
    bySeat,
    byOpponent: byOpponent.slice(0, OPPONENTS_SHOWN),
    moreOpponents: Math.max(0, byOpponent.length - OPPONENTS_SHOWN),
  };
}
