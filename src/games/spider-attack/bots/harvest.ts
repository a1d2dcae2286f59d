// Gathers mana as fast as a hero can: it meets spiders early, and hits several at once.
import { maxBy, minBy, type Point } from "@/engine";
import { HERO } from "../constants";
import { distance, isWithin, plus, stepTowards, times } from "../geometry";
import type { Spider, Unit } from "./turn";

/** A little short of the true reach, since positions are rounded. */
const SURE_REACH = HERO.reach - 5;
const LONGEST_CHASE = 12;

/** Where and after how many turns of walking the hero can first hit the spider. */
export function meeting(hero: Point, spider: Spider): { place: Point; turns: number } {
  let place: Point = spider;
  let turns = 0;
  while (turns < LONGEST_CHASE && !isWithin(hero, place, SURE_REACH + HERO.speed * (turns + 1))) {
    place = plus(place, spider.velocity);
    turns++;
  }
  return { place, turns };
}

export function soonestMet(hero: Unit, spiders: readonly Spider[]): Spider | undefined {
  return minBy(spiders, (spider) => distance(hero, meeting(hero, spider).place));
}

/** Where to walk so as to hit the target, and with it as many of the others as possible. */
export function strikingSpot(hero: Unit, target: Spider, others: readonly Spider[]): Point {
  const { place, turns } = meeting(hero, target);
  if (turns > 0) return place;
  const neighbours = others.filter((other) => isWithin(other, target, 2 * SURE_REACH));
  const aims = [
    plus(target, target.velocity),
    target,
    ...neighbours.flatMap((other) => [
      times(plus(target, other), 0.5),
      stepTowards(target, other, SURE_REACH - 1),
    ]),
  ];
  const spots = aims
    .map((aim) => stepTowards(hero, aim, HERO.speed))
    .filter((spot) => isWithin(spot, target, SURE_REACH));
  const hitsFrom = (spot: Point): number =>
    neighbours.filter((other) => isWithin(spot, other, SURE_REACH)).length;
  return maxBy(spots, hitsFrom) ?? target;
}
