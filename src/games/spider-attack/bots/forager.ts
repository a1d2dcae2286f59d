import { at, type Point } from "@/engine";
import type { Order } from "./play";
import { chase, huntAround, moveTo, threatsIn } from "./tactics";
import type { Turn } from "./turn";

const GOAL: Point = { x: 2800, y: 2800 };
const PASTURES: readonly Point[] = [
  { x: 7500, y: 2000 },
  { x: 4500, y: 6500 },
];
const LEASH = 3000;

/** One hero keeps goal while two gather wild mana, which it never spends. */
export function forager(turn: Turn): Order[] {
  const [threat] = threatsIn(turn);
  const hunts = PASTURES.map((pasture, place) =>
    huntAround(pasture, LEASH, at(turn.heroes, place + 1), turn),
  );
  return [threat ? chase(threat) : moveTo(GOAL), ...hunts];
}
