import { range, type Values } from "@/engine";
import { OUTER_MARGIN } from "../constants";
import { isOnMap, plus, zoneAt } from "../geometry";
import type { Monster, State } from "./state";
import { sendWave } from "./waves";

/** Wind can change later waves, since it draws on the same random numbers. */
const EARLY_TURNS = 50;

/** The field is always the same, so a seed is told by its early waves. Both bases get the same. */
export function map(state: State): Values {
  const arrivals = range(EARLY_TURNS).flatMap((index) => {
    state.turn = index + 1;
    state.monsters = [];
    sendWave(state);
    return state.monsters.flatMap((monster) => arrivalOf(monster, state.turn) ?? []);
  });
  return {
    earlyThreats: arrivals.length,
    ...(arrivals.length > 0 && { firstThreatTurn: Math.min(...arrivals) }),
  };
}

/** The turn on which a new monster that is left alone enters the first base's zone, if it does. */
function arrivalOf({ position, velocity }: Monster, turn: number): number | undefined {
  let point = position;
  for (let steps = 0; isOnMap(point, OUTER_MARGIN); steps++) {
    if (isOnMap(point) && zoneAt(point) === 0) return turn + steps;
    point = plus(point, velocity);
  }
  return undefined;
}
