import { at, type Point } from "@/engine";
import { HERO, MONSTER_SPEED, SPELL_COST, type Spell } from "../constants";
import { distance, isWithin } from "../geometry";
import type { Order } from "./play";
import { blowAtEnemy, canBlow, chase, huntAround, nearestFirst, threatsIn } from "./tactics";
import { HOME, type Spider, type Turn, type Unit } from "./turn";

const POSTS: readonly Point[] = [
  { x: 5500, y: 1800 },
  { x: 2600, y: 5200 },
  { x: 6500, y: 5000 },
];
const LEASH = 1500;
const WATCHED_RADIUS = 6000;
const INTRUDER_RADIUS = 7000;
/** The health of the last spiders of a match, which come too thick to be fought one by one. */
const GIANT_HEALTH = 27;

/**
 * Gathers wild mana at the edge of its zone, and sends each threat as many heroes as it takes to
 * kill it. It keeps WIND for intruders and giants, so a crowd that is sent from afar gets through.
 */
export function picket(turn: Turn, spells: readonly Spell[]): Order[] {
  const threats = threatsIn(turn).filter((spider) => isWithin(spider, HOME, WATCHED_RADIUS));
  const hasIntruder = turn.opponents.some((hero) => isWithin(hero, HOME, INTRUDER_RADIUS));
  const unwanted = threats.filter(
    ({ isNearBase, health }) => isNearBase && (hasIntruder || health >= GIANT_HEALTH),
  );
  const orders = new Map<Unit, Order>();

  const caster = turn.heroes.find((hero) => unwanted.some((spider) => canBlow(hero, spider)));
  if (caster && spells.includes("WIND") && turn.mana >= SPELL_COST) {
    orders.set(caster, blowAtEnemy("Move along"));
  }
  for (const spider of threats) {
    const free = turn.heroes.filter((hero) => !orders.has(hero));
    const squad = nearestFirst(free, spider).slice(0, heroesNeededFor(spider));
    for (const hero of squad) orders.set(hero, chase(spider));
  }
  return turn.heroes.map(
    (hero, place) => orders.get(hero) ?? huntAround(at(POSTS, place), LEASH, hero, turn),
  );
}

function heroesNeededFor(spider: Spider): number {
  const turnsLeft = Math.max(1, Math.floor(distance(spider, HOME) / MONSTER_SPEED));
  return Math.ceil(spider.health / (turnsLeft * HERO.damage));
}
