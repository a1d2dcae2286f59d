// Two winds on one turn add up to 4400 units, which is nearly the whole of a zone. A third, cast
// the turn before, passes in a spider from as far out as 6900. This file plans such volleys.
import { minBy, type Point } from "@/engine";
import { BASE, HERO, MONSTER_SPEED, SPELL_COST, SPELL_RANGE, WIND } from "../constants";
import { distance, isOnMap, isWithin, minus, plus, stepTowards, withLength } from "../geometry";
import type { Order } from "./play";
import { moveTo, sendAtEnemy } from "./tactics";
import { stepped } from "./tracking";
import { ENEMY_BASE, type Spider, type Unit } from "./turn";

/** How many turns ahead a volley may be. */
const HORIZON = 9;
/** How far from the base a volley may leave a spider, which then walks the rest. */
const LONGEST_WALK = 700;
const SURE_RADIUS = WIND.radius - 10;
/** Near enough to blow a spider, and too far to hurt it. */
const STAND_OFF = 1050;
/** A spider with no more health than this may die of a stray blow before it is fired. */
const SPARE_HEALTH = HERO.damage;

// What a plan costs, counted in turns of waiting.
const COST_OF_STEP = 3;
const COST_OF_PASS = 1;
const COST_OF_CONTROL = 4;
const COST_OF_GUARD = 1;

export type Pair = readonly [Unit, Unit];

interface Raid {
  raiders: Pair;
  spiders: readonly Spider[];
  opponents: readonly Unit[];
  mana: number;
  canControl: boolean;
}

interface Plan {
  cost: number;
  /** For this turn, by hero. */
  orders: Map<Unit, Order>;
}

/** A spider where it will be after `turns` turns. */
interface Chance {
  spider: Spider;
  turns: number;
}

/** The raiders' next orders towards the best volley, if there is one to be had. */
export function planVolley(raid: Raid): Order[] | undefined {
  const reach = 3 * WIND.push + LONGEST_WALK + HORIZON * MONSTER_SPEED;
  const plans = raid.spiders
    .filter((spider) => !spider.isShielded && isWithin(spider, ENEMY_BASE, reach))
    .flatMap((spider) => [...plansAlong(spider, 0, raid), ...steeredPlans(spider, raid)]);
  const best = minBy(plans, ({ cost }) => cost);
  return best && raid.raiders.map((hero) => best.orders.get(hero) ?? moveTo(hero));
}

/** The volleys that could be fired at a spider as it walks on from where it is at turn `from`. */
function plansAlong(start: Spider, from: number, raid: Raid): Plan[] {
  const [first, second] = raid.raiders;
  const plans: Plan[] = [];
  let spider = start;
  for (let turns = from; turns <= HORIZON && isOnMap(spider); turns++) {
    // Defenders that are near the spider are assumed to go for it.
    const guards = raid.opponents.filter((guard) =>
      isWithin(guard, spider, HERO.reach + HERO.speed * Math.min(turns + 1, 2)),
    ).length;
    const chance = { spider, turns };
    const found = [
      shot(chance, raid),
      passAndShot(chance, [first, second], raid),
      passAndShot(chance, [second, first], raid),
    ];
    for (const plan of found) {
      if (plan) plans.push({ ...plan, cost: plan.cost + turns + guards * COST_OF_GUARD });
    }
    spider = stepped(spider);
    spider.health -= guards * HERO.damage;
  }
  return plans;
}

/** The volleys that a CONTROL would open up, by turning the spider towards the base. */
function steeredPlans(spider: Spider, raid: Raid): Plan[] {
  const caster = raid.raiders.find((hero) => isWithin(hero, spider, SPELL_RANGE));
  if (!raid.canControl || !caster || spider.isNearBase || spider.isControlled) return [];
  const next = stepped(spider);
  const turned = { ...next, velocity: withLength(minus(ENEMY_BASE, next), MONSTER_SPEED) };
  const plans = plansAlong(stepped(turned), 2, { ...raid, mana: raid.mana - SPELL_COST });
  return plans.map(({ cost, orders }) => ({
    cost: cost + COST_OF_CONTROL,
    orders: orders.set(caster, sendAtEnemy(spider, "This way")),
  }));
}

/** Both raiders blow at once. */
function shot({ spider, turns }: Chance, { raiders, mana }: Raid): Plan | undefined {
  const walk = distance(spider, ENEMY_BASE) - 2 * WIND.push;
  if (walk > LONGEST_WALK || mana < 2 * SPELL_COST) return undefined;
  if (!raiders.every((hero) => isWithin(hero, spider, SURE_RADIUS + turns * HERO.speed))) {
    return undefined;
  }
  const hits = raiders.filter((hero) => turns === 0 && isWithin(hero, spider, HERO.reach)).length;
  if (spider.health <= hits * HERO.damage + (turns > 0 ? SPARE_HEALTH : 0)) return undefined;
  const orderFor = (hero: Unit): Order =>
    turns === 0 ? blow(hero, spider, "Fire!") : moveTo(beside(spider, hero));
  return { cost: costOfWalk(walk), orders: new Map(raiders.map((hero) => [hero, orderFor(hero)])) };
}

/** The passer blows the spider over its own head, and on the next turn both fire. */
function passAndShot(
  { spider, turns }: Chance,
  [passer, partner]: Pair,
  { mana }: Raid,
): Plan | undefined {
  const walk = distance(spider, ENEMY_BASE) - 3 * WIND.push;
  if (walk > LONGEST_WALK || mana < 3 * SPELL_COST || spider.health <= SPARE_HEALTH)
    return undefined;
  const station = stepTowards(spider, ENEMY_BASE, WIND.push / 2);
  const landing = stepTowards(spider, ENEMY_BASE, WIND.push);
  const stand = stepTowards(passer, station, turns * HERO.speed);
  const isInPlace =
    isWithin(stand, spider, SURE_RADIUS) &&
    isWithin(stand, landing, SURE_RADIUS) &&
    isWithin(partner, landing, SURE_RADIUS + (turns + 1) * HERO.speed);
  if (!isInPlace) return undefined;
  const orders = new Map([
    [passer, turns === 0 ? blow(passer, spider, "Yours!") : moveTo(station)],
    [partner, moveTo(beside(landing, partner))],
  ]);
  return { cost: costOfWalk(walk) + COST_OF_PASS, orders };
}

/** Each step that the spider must still take gives the defence a turn to save it. */
function costOfWalk(walk: number): number {
  return Math.max(0, Math.ceil((walk - BASE.strikeRadius) / MONSTER_SPEED)) * COST_OF_STEP;
}

function beside(place: Point, hero: Unit): Point {
  return plus(place, withLength(minus(hero, place), STAND_OFF));
}

/** A wind blows from the caster, so the aim is offset to carry the spider straight at the base. */
function blow(hero: Unit, spider: Spider, message: string): Order {
  return { words: "SPELL WIND", point: plus(hero, minus(ENEMY_BASE, spider)), message };
}
