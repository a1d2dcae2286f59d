import { at, type Point } from "@/engine";
import { BASE, HERO, MONSTER_SPEED, SPELL_COST, SPELL_RANGE, type Spell, WIND } from "../constants";
import { distance, isWithin, plus, stepTowards } from "../geometry";
import type { Order } from "./play";
import { holdBase } from "./rampart";
import { blowAtEnemy, canBlow, huntAround, moveTo, nearestFirst } from "./tactics";
import { ENEMY_BASE, type Spider, type Turn, type Unit } from "./turn";

const PASTURE: Point = { x: 9500, y: 5000 };
const PASTURE_RADIUS = 2300;
const AMBUSH: Point = { x: 13200, y: 6000 };
/** The mana at which the attack begins, and the mana that it leaves to the defence. */
const WAR_CHEST = 120;
const RESERVE = 20;
/** Close enough to blow a spider, and too far to hurt it. */
const ESCORT_DISTANCE = HERO.reach + 100;

/** Saves up mana in midfield, then spends it all on driving spiders into the enemy's base. */
export function tempest(turn: Turn, spells: readonly Spell[]): Order[] {
  const raider = at(turn.heroes, 2);
  if (spells.length === 0) return holdBase(turn.heroes, turn, spells);
  const isOnRaid = isWithin(raider, ENEMY_BASE, BASE.sight + WIND.push);
  const canAttack = turn.mana >= (isOnRaid ? RESERVE + SPELL_COST : WAR_CHEST);
  return [
    ...holdBase(turn.heroes.slice(0, 2), turn, spells),
    canAttack ? raid(raider, turn, spells) : huntAround(PASTURE, PASTURE_RADIUS, raider, turn),
  ];
}

function raid(hero: Unit, { spiders }: Turn, spells: readonly Spell[]): Order {
  const usable = nearestFirst(spiders, ENEMY_BASE).filter(
    (spider) => !spider.isShielded && isWithin(spider, ENEMY_BASE, BASE.zoneRadius + WIND.push),
  );
  const tough = usable.find((spider) => isWithin(spider, hero, SPELL_RANGE) && isTough(spider));
  if (tough && spells.includes("SHIELD")) {
    return { words: `SPELL SHIELD ${tough.id}`, message: "Catch this" };
  }
  if (usable.some((spider) => canBlow(hero, spider))) return blowAtEnemy("Incoming!");
  const [next] = usable;
  if (!next) return moveTo(AMBUSH);
  return moveTo(stepTowards(plus(next, next.velocity), hero, ESCORT_DISTANCE));
}

/** Whether the spider would outlive one defender's blows all the way to the enemy's base. */
function isTough(spider: Spider): boolean {
  const turnsLeft = distance(spider, ENEMY_BASE) / MONSTER_SPEED;
  return spider.isNearBase && spider.health > turnsLeft * HERO.damage;
}
