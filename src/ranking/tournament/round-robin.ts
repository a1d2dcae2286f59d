import { indices } from "../numbers";
import { byesLast, type Meeting } from "./series";

export function roundRobinLength(entrants: number): number {
  return entrants < 2 ? 0 : entrants - 1 + (entrants % 2);
}

/**
 * The circle method. In each round, those whose numbers add up to the same remainder meet. The one
 * who would meet themselves plays the last entrant instead, or sits out if the field is odd.
 */
export function pairRoundRobin(entrants: number, round: number): Meeting[] {
  const circle = roundRobinLength(entrants);
  const meetings = indices(circle).flatMap((first): Meeting[] => {
    const second = (2 * circle - round - first) % circle;
    if (second === first) return [{ first, second: circle < entrants ? circle : null }];
    return first < second ? [{ first, second }] : [];
  });
  return byesLast(meetings);
}
