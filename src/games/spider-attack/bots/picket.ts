import { at, type Point } from "@/engine";
import { SPELL_COST, type Spell } from "../constants";
import { isWithin } from "../geometry";
import type { Order } from "./play";
import { blowAtEnemy, canBlow, chase, huntAround, threatsIn } from "./tactics";
import { HOME, type Turn } from "./turn";

const PICKETS: readonly Point[] = [
  { x: 4400, y: 4000 },
  { x: 6400, y: 1800 },
  { x: 2600, y: 6000 },
];
const PICKET_LEASH = 2200;
const PICKET_WATCH = 5000;
const PICKET_ALARM = 1500;
const HELP = 2500;

export function picket(turn: Turn, spells: readonly Spell[]): Order[] {
  const [threat] = threatsIn(turn).filter((spider) => isWithin(spider, HOME, PICKET_WATCH));
  const hasWind = spells.includes("WIND") && turn.mana >= SPELL_COST;
  return turn.heroes.map((hero, place) => {
    if (!threat || (place > 0 && !isWithin(threat, HOME, HELP)))
      return huntAround(at(PICKETS, place), PICKET_LEASH, hero, turn);
    const isUrgent = isWithin(threat, HOME, PICKET_ALARM) && canBlow(hero, threat);
    return hasWind && isUrgent && place === 0 ? blowAtEnemy("Halt!") : chase(threat);
  });
}
