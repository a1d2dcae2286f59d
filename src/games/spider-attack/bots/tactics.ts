import type { Point } from "@/engine";
import { WIND } from "../constants";
import { distance, isWithin, plus } from "../geometry";
import type { Order } from "./play";
import { ENEMY_BASE, HOME, type Spider, type Turn, type Unit } from "./turn";

export function moveTo(point: Point, message?: string): Order {
  return { words: "MOVE", point, message };
}

/** Heads for where the spider will be after its next step. */
export function chase(spider: Spider): Order {
  return moveTo(plus(spider, spider.velocity));
}

export function blowAtEnemy(message?: string): Order {
  return { words: "SPELL WIND", point: ENEMY_BASE, message };
}

export function sendAtEnemy({ id }: Spider, message?: string): Order {
  return { words: `SPELL CONTROL ${id}`, point: ENEMY_BASE, message };
}

export function canBlow(hero: Unit, target: Unit): boolean {
  return !target.isShielded && isWithin(hero, target, WIND.radius);
}

/** Those that are equally near keep their order. */
export function nearestFirst<Place extends Point>(places: readonly Place[], to: Point): Place[] {
  return places.toSorted((a, b) => distance(a, to) - distance(b, to));
}

/** The spiders that are heading for our base, the nearest first. */
export function threatsIn({ spiders }: Turn): Spider[] {
  const threats = spiders.filter(({ threatens }) => threatens === "us");
  return nearestFirst(threats, HOME);
}

/** Hunts near a post, and goes back to it when there is no prey. */
export function huntAround(post: Point, leash: number, hero: Unit, { spiders }: Turn): Order {
  const prey = spiders.filter((each) => each.threatens !== "them" && isWithin(each, post, leash));
  const [nearest] = nearestFirst(prey, hero);
  return nearest ? chase(nearest) : moveTo(post);
}
