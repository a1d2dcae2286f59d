import { minBy, type Point } from "@/engine";
import { HERO, MONSTER_SPEED, SPELL_COST, type Spell } from "../constants";
import { distance, isWithin } from "../geometry";
import type { Order } from "./play";
import { blowAtEnemy, canBlow, chase, huntAround, threatsIn } from "./tactics";
import { HOME, type Spider, type Turn, type Unit } from "./turn";

const POSTS: readonly Point[] = [
  { x: 5600, y: 1800 },
  { x: 2600, y: 5200 },
  { x: 6000, y: 4700 },
];
const LEASH = 2600;
const WATCHED_RADIUS = 6000;
/** How near an opposing hero must be to a spider to be taken for its escort. */
const ESCORT_RADIUS = 2000;

/** Never attacks: it holds the base and gathers wild mana, to win on the tie-break. */
export function rampart(turn: Turn, spells: readonly Spell[]): Order[] {
  return holdBase(turn.heroes, turn, spells);
}

/** Gives each threat the nearest free hero. Those left over help with the worst, or hunt. */
export function holdBase(guards: readonly Unit[], turn: Turn, spells: readonly Spell[]): Order[] {
  const threats = threatsIn(turn).filter((spider) => isWithin(spider, HOME, WATCHED_RADIUS));
  const urgent = threats.filter((spider) => isUrgent(spider, turn));
  const orders = new Map<Unit, Order>();

  const caster = guards.find(
    (hero) => !hero.isControlled && urgent.some((spider) => canBlow(hero, spider)),
  );
  if (caster && spells.includes("WIND") && turn.mana >= SPELL_COST) {
    orders.set(caster, blowAtEnemy("Not today"));
  }
  for (const spider of [...threats, ...urgent]) {
    const free = guards.filter((hero) => !orders.has(hero));
    const nearest = minBy(free, (hero) => distance(hero, spider));
    if (nearest) orders.set(nearest, chase(spider));
  }
  return guards.map(
    (hero, place) => orders.get(hero) ?? huntAround(POSTS[place] ?? HOME, LEASH, hero, turn),
  );
}

/** Whether the spider is escorted, or too tough for one hero to kill in time. */
function isUrgent(spider: Spider, { opponents }: Turn): boolean {
  const turnsLeft = Math.floor(distance(spider, HOME) / MONSTER_SPEED) - 1;
  const isEscorted = opponents.some((opponent) => isWithin(opponent, spider, ESCORT_RADIUS));
  return spider.isNearBase && (isEscorted || spider.health > turnsLeft * HERO.damage);
}
