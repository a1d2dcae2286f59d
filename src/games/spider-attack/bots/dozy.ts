import type { Point } from "@/engine";
import { isWithin } from "../geometry";
import type { Order } from "./play";
import { moveTo, threatsIn } from "./tactics";
import { HOME, type Turn } from "./turn";

const POST: Point = { x: 2000, y: 2000 };
const HAMMOCKS: readonly Point[] = [
  { x: 1900, y: 500 },
  { x: 500, y: 1900 },
];
const EARSHOT = 5000;

/** One hero guards the base, which is enough until the spiders grow tough. */
export function dozy(turn: Turn): Order[] {
  const threat = threatsIn(turn).find((spider) => isWithin(spider, HOME, EARSHOT));
  const guard = threat ? moveTo(threat, "Who goes there?") : moveTo(POST);
  return [guard, ...HAMMOCKS.map((hammock) => moveTo(hammock, "Zzz"))];
}
