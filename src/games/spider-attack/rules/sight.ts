import { at } from "@/engine";
import { BASE, BASES, HERO, RULE_SETS } from "../constants";
import { isOnMap, isWithin } from "../geometry";
import type { Entity, State } from "./state";

/** A player always sees its own heroes, since each is within sight of itself. */
export function canSee({ league, heroes }: State, seat: number, { position }: Entity): boolean {
  if (!isOnMap(position)) return false;
  if (!RULE_SETS[league].hasFog || isWithin(position, at(BASES, seat), BASE.sight)) return true;
  return heroes.some((hero) => hero.seat === seat && isWithin(position, hero.position, HERO.sight));
}
