import { at, type Point } from "@/engine";
import { SPELL_COST, type Spell } from "../constants";
import { isWithin } from "../geometry";
import type { Order } from "./play";
import { blowAtEnemy, canBlow, chase, moveTo, threatsIn } from "./tactics";
import { HOME, type Turn } from "./turn";

const POSTS: readonly Point[] = [
  { x: 3200, y: 3200 },
  { x: 4500, y: 1500 },
  { x: 1500, y: 4500 },
];
const WATCHED_RADIUS = 6800;
const ALARM_RADIUS = 2500;

/** Stays at home, and blows away what it cannot kill in time. It earns little wild mana. */
export function gale(turn: Turn, spells: readonly Spell[]): Order[] {
  const threats = threatsIn(turn).filter((spider) => isWithin(spider, HOME, WATCHED_RADIUS));
  const urgent = threats.filter((spider) => isWithin(spider, HOME, ALARM_RADIUS));
  const hasWind = spells.includes("WIND") && turn.mana >= SPELL_COST;
  const caster = turn.heroes.find((hero) => urgent.some((spider) => canBlow(hero, spider)));
  return turn.heroes.map((hero, place) => {
    if (hasWind && hero === caster) return blowAtEnemy("Shoo!");
    // Two heroes take the nearest threat, and the third takes the next.
    const target = threats[place === 2 ? 1 : 0] ?? threats[0];
    return target ? chase(target) : moveTo(at(POSTS, place));
  });
}
