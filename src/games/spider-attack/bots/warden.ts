import { at, type Point } from "@/engine";
import { SPELL_COST, type Spell } from "../constants";
import { isWithin } from "../geometry";
import type { Order } from "./play";
import { blowAtEnemy, canBlow, chase, huntAround, threatsIn } from "./tactics";
import { HOME, type Turn } from "./turn";

const POSTS: readonly Point[] = [
  { x: 4400, y: 4000 },
  { x: 6400, y: 1800 },
  { x: 2600, y: 6000 },
];
const LEASH = 1400;
const RECALL_RADIUS = 2500;
const ALARM_RADIUS = 1500;

/** One hero keeps goal with WIND. The others hunt close by, and run home when it is losing. */
export function warden(turn: Turn, spells: readonly Spell[]): Order[] {
  const threat = threatsIn(turn).find(({ isNearBase }) => isNearBase);
  const hasWind = spells.includes("WIND") && turn.mana >= SPELL_COST;
  return turn.heroes.map((hero, place) => {
    const isKeeper = place === 0;
    if (!threat || !(isKeeper || isWithin(threat, HOME, RECALL_RADIUS))) {
      return huntAround(at(POSTS, place), LEASH, hero, turn);
    }
    const isUrgent = isWithin(threat, HOME, ALARM_RADIUS) && canBlow(hero, threat);
    return isKeeper && hasWind && isUrgent ? blowAtEnemy("Halt!") : chase(threat);
  });
}
