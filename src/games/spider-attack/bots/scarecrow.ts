import type { Point } from "@/engine";
import type { Order } from "./play";
import { moveTo } from "./tactics";

const POLES: readonly Point[] = [
  { x: 1500, y: 1500 },
  { x: 2600, y: 700 },
  { x: 700, y: 2600 },
];

/** Plants its heroes in front of the base, and hits only what walks by. */
export function scarecrow(): Order[] {
  return POLES.map((pole) => moveTo(pole));
}
