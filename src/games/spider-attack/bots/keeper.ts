// A defence that one hero can hold alone, and that spends mana only when blows will not do.
import { minBy, type Point } from "@/engine";
import { BASE, HERO, MONSTER_SPEED, SPELL_COST, WIND } from "../constants";
import { distance, isWithin, plus, stepTowards } from "../geometry";
import { soonestMet, strikingSpot } from "./harvest";
import type { Order } from "./play";
import { canBlow, moveTo, threatsIn } from "./tactics";
import { HOME, type Spider, type Turn, type Unit } from "./turn";

const POST: Point = { x: 4600, y: 3600 };
const HUNTING_RADIUS = 8500;
const WATCHED_RADIUS = 6000;
const INTRUDER_RADIUS = 8500;
/** The keeper stays this far on the base's side of an intruder, and inside the zone. */
const MARKING_GAP = 1000;
const MARKING_RADIUS = 4500;
/** A tough spider is hit for its mana until it has only this far to go. */
const LAST_DITCH = 1100;

export function keepGoal(keeper: Unit, turn: Turn): Order {
  const hasWind = turn.mana >= SPELL_COST;
  const danger = turn.spiders.find((each) => canBlow(keeper, each) && mustGo(each, turn));
  if (hasWind && danger) {
    // Our base is at 0 0, so this aims straight away from it.
    return { words: "SPELL WIND", point: plus(keeper, danger), message: "Out!" };
  }

  const threats = threatsIn(turn).filter((spider) => isWithin(spider, HOME, WATCHED_RADIUS));
  const worst = minBy(threats, (spider) => distance(spider, HOME) - pushOn(spider, turn) / 2);
  if (worst) return moveTo(strikingSpot(keeper, worst, turn.spiders));

  const intruders = turn.opponents.filter((each) => isWithin(each, HOME, INTRUDER_RADIUS));
  const intruder = minBy(intruders, (each) => distance(each, HOME));
  if (intruder) {
    const depth = Math.min(MARKING_RADIUS, distance(intruder, HOME) - MARKING_GAP);
    return moveTo(stepTowards(HOME, intruder, Math.max(0, depth)));
  }
  const prey = soonestMet(
    keeper,
    turn.spiders.filter((spider) => isWithin(spider, HOME, HUNTING_RADIUS)),
  );
  return moveTo(prey ? strikingSpot(keeper, prey, turn.spiders) : POST);
}

/** Whether the spider could be blown in at once, or is about to walk in alive. */
function mustGo(spider: Spider, turn: Turn): boolean {
  const gap = distance(spider, HOME) - BASE.strikeRadius;
  const push = pushOn(spider, turn);
  if (push > 0 && gap <= push + MONSTER_SPEED) return spider.health > HERO.damage;
  return gap <= LAST_DITCH && spider.health > Math.floor(gap / MONSTER_SPEED) * HERO.damage;
}

/** How far the opposing heroes could blow the spider on this turn. */
function pushOn(spider: Spider, { opponents, opponentMana }: Turn): number {
  if (spider.isShielded) return 0;
  const casters = opponents.filter((opponent) => isWithin(opponent, spider, WIND.radius));
  return Math.min(casters.length, Math.floor(opponentMana / SPELL_COST)) * WIND.push;
}
