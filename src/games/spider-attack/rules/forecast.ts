import { isOnMap, isSame, onGrid, plus, ZERO, zoneAt } from "../geometry";
import { orderedStep } from "./monsters";
import { type Forecast, isControlled, type Monster } from "./state";

const LONGEST_FORECAST = 8000;
const HARMLESS: Forecast = { seat: undefined, isNear: false };

/** The forecast that goes into a bot's input. Listing a monster is what makes it remember one. */
export function reportForecast(monster: Monster): Forecast {
  if (!monster.forecast || isControlled(monster)) monster.forecast = makeForecast(monster);
  return monster.forecast;
}

/** Follows the monster's course until it leaves the map or enters a zone. */
export function makeForecast(monster: Monster): Forecast {
  const stride = isControlled(monster) ? orderedStep(monster) : monster.velocity;
  if (isSame(stride, ZERO)) return HARMLESS;
  let point = monster.position;
  for (let steps = 0; steps < LONGEST_FORECAST && isOnMap(point); steps++) {
    const seat = zoneAt(point);
    if (seat !== undefined) return { seat, isNear: steps === 0 };
    point = onGrid(plus(point, stride));
  }
  return HARMLESS;
}
