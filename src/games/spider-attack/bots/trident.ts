// Two heroes defend and the third attacks. It keeps no memory, and defence has first call on mana.
import { at, type Point } from "@/engine";
import { HERO, SPELL_COST, type Spell } from "../constants";
import { isWithin } from "../geometry";
import type { Order } from "./play";
import { blowAtEnemy, canBlow, moveTo, nearestFirst, sendAtEnemy } from "./tactics";
import { ENEMY_BASE, HOME, type Spider, type Turn, type Unit } from "./turn";

const GUARD_POSTS: readonly Point[] = [
  { x: 4800, y: 1800 },
  { x: 1800, y: 4800 },
  { x: 3600, y: 3600 },
];
/** Just outside the enemy's zone and to one side, where most spiders come in. */
const SPY_POST: Point = { x: 12200, y: 8000 };
const PROWLING_RADIUS = 7000;
const ATTACK_RADIUS = 8000;

/** The spiders that concern the defence. Both lists run from the base outwards. */
interface Siege {
  raiders: Spider[];
  prowlers: Spider[];
}

export function trident({ heroes, spiders, mana }: Turn, spells: readonly Spell[]): Order[] {
  const siege = siegeBy(spiders);
  // Without spells there is no way to attack.
  if (spells.length === 0) return heroes.map((_, place) => defend(place, siege));

  const defenders = heroes.slice(0, 2);
  const caster = mana >= SPELL_COST ? windCaster(defenders, siege) : undefined;
  const defence = defenders.map((hero, place) =>
    hero === caster ? blowAtEnemy("Back!") : defend(place, siege),
  );
  const spent = caster ? SPELL_COST : 0;
  const reserve = siege.raiders.length > 0 ? SPELL_COST : 0;
  const affordable = mana - spent - reserve >= SPELL_COST ? spells : [];
  return [...defence, attack(at(heroes, 2), spiders, affordable)];
}

function siegeBy(spiders: readonly Spider[]): Siege {
  const sorted = nearestFirst(spiders, HOME);
  const isRaider = ({ isNearBase, threatens }: Spider): boolean => isNearBase && threatens === "us";
  return {
    raiders: sorted.filter(isRaider),
    prowlers: sorted.filter((each) => !isRaider(each) && isWithin(each, HOME, PROWLING_RADIUS)),
  };
}

/** A lone raider is killed, for its mana. */
function windCaster(defenders: readonly Unit[], { raiders }: Siege): Unit | undefined {
  if (raiders.length < 2) return undefined;
  return defenders.find((hero) => raiders.some((raider) => canBlow(hero, raider)));
}

function defend(place: number, { raiders, prowlers }: Siege): Order {
  const raider = (raiders.length === 2 ? raiders[place] : undefined) ?? raiders[0];
  return moveTo(raider ?? prowlers[place] ?? prowlers[0] ?? at(GUARD_POSTS, place));
}

function attack(hero: Unit, spiders: readonly Spider[], spells: readonly Spell[]): Order {
  const candidates = nearestFirst(spiders, ENEMY_BASE).filter(
    (spider) => isWithin(spider, hero, HERO.sight) && isWithin(spider, ENEMY_BASE, ATTACK_RADIUS),
  );
  const onCourse = candidates.filter(({ threatens }) => threatens === "them");
  const target = onCourse.find(({ isNearBase }) => isNearBase) ?? onCourse[0] ?? candidates[0];
  if (!target) return moveTo(SPY_POST);
  if (target.threatens === "them") {
    return spells.includes("WIND") && canBlow(hero, target)
      ? blowAtEnemy("Go on!")
      : moveTo(target);
  }
  // CONTROL reaches as far as a hero sees, so every candidate is in range.
  const canSend = spells.includes("CONTROL") && !target.isShielded;
  return canSend ? sendAtEnemy(target, "That way") : moveTo(target);
}
