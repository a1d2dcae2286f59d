import { at, type Point } from "@/engine";
import type { Order } from "./play";
import { huntAround } from "./tactics";
import type { Turn } from "./turn";

const POSTS: readonly Point[] = [
  { x: 4500, y: 4000 },
  { x: 6000, y: 1500 },
  { x: 2000, y: 5500 },
];
const LEASH = 4000;

/** Each hero runs after the spider nearest to it, harmless or not. Nobody minds the base. */
export function scamper(turn: Turn): Order[] {
  return turn.heroes.map((hero, place) => huntAround(at(POSTS, place), LEASH, hero, turn));
}
