import { at, type Point } from "@/engine";
import type { Spell } from "../constants";
import type { Order } from "./play";
import { holdBase } from "./rampart";
import { huntAround } from "./tactics";
import type { Turn } from "./turn";

const ESTATE: Point = { x: 11500, y: 5500 };
const ESTATE_RADIUS = 3000;

/** Two heroes hold the base, and the third takes the wild mana that the enemy was counting on. */
export function poacher(turn: Turn, spells: readonly Spell[]): Order[] {
  return [
    ...holdBase(turn.heroes.slice(0, 2), turn, spells),
    huntAround(ESTATE, ESTATE_RADIUS, at(turn.heroes, 2), turn),
  ];
}
