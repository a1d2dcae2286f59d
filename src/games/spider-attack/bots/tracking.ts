// Spiders walk in straight lines and come in mirrored pairs, so the fog hides less than it seems to.
import type { Point } from "@/engine";
import { BASE, HERO, MONSTER_SPEED } from "../constants";
import { isOnMap, isWithin, minus, mirrored, plus, withLength, ZERO } from "../geometry";
import { ENEMY_BASE, HOME, type Spider, type Turn } from "./turn";

const OTHER_SIDE = { nobody: "nobody", us: "them", them: "us" } as const;
/** A reckoned position may be this far from the true one. */
const DRIFT = 50;

/** Gives a function to call once a turn. It adds the spiders that should be there in the fog. */
export function tracker(): (turn: Turn) => Spider[] {
  const met = new Set<number>();
  let known: Spider[] = [];
  return (turn) => {
    const seen = new Set(turn.spiders.map(({ id }) => id));
    const twins = turn.spiders
      .filter((spider) => !met.has(spider.id) && !spider.isNearBase && !spider.isControlled)
      .map(twinOf);
    for (const id of seen) met.add(id).add(id ^ 1);
    const hidden = [...known.map(stepped), ...twins].filter(
      (spider) => !seen.has(spider.id) && isOnMap(spider) && !isInSight(spider, turn),
    );
    known = [...turn.spiders, ...hidden];
    return known;
  };
}

/** The spider a turn later, if nobody touches it. */
export function stepped(spider: Spider): Spider {
  const place = plus(spider, spider.velocity);
  const base = place.x < ENEMY_BASE.x / 2 ? HOME : ENEMY_BASE;
  const isNearBase = isWithin(place, base, BASE.zoneRadius);
  const velocity = isNearBase ? withLength(minus(base, place), MONSTER_SPEED) : spider.velocity;
  return { ...spider, x: place.x, y: place.y, velocity, isNearBase };
}

/** Twins have the ids 6 and 7, 8 and 9, and so on. */
function twinOf(spider: Spider): Spider {
  return {
    ...spider,
    ...mirrored(spider),
    id: spider.id ^ 1,
    isShielded: false,
    velocity: minus(ZERO, spider.velocity),
    threatens: OTHER_SIDE[spider.threatens],
  };
}

function isInSight(place: Point, { heroes }: Turn): boolean {
  if (isWithin(place, HOME, BASE.sight - DRIFT)) return true;
  return heroes.some((hero) => isWithin(place, hero, HERO.sight - DRIFT));
}
