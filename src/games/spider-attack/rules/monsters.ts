import { at, type Point } from "@/engine";
import { BASE, BASES, MONSTER_SPEED, OUTER_MARGIN } from "../constants";
import type { Departure } from "../frame";
import {
  clampToMap,
  isOnMap,
  isSame,
  isWithin,
  lengthOf,
  minus,
  onGrid,
  plus,
  stepTowardsAll,
  truncated,
  withLength,
  ZERO,
  zoneAt,
} from "../geometry";
import { isControlled, type Monster, type State, setVelocity } from "./state";
import { wallStop } from "./walls";

/** By seat, the velocity that takes away a monster which is in a zone but off the map. */
const RETREATS: readonly Point[] = [
  { x: -282, y: -282 },
  { x: 282, y: 282 },
];

function orderedGoal({ position, orders }: Monster): Point {
  return stepTowardsAll(position, orders, MONSTER_SPEED);
}

/** The step that a controlled monster's orders ask for, before rounding. */
export function orderedStep(monster: Monster): Point {
  return minus(orderedGoal(monster), monster.position);
}

/** Bots see the new velocity before the monster has taken a step with it. */
export function turnControlledMonsters({ monsters }: State): void {
  for (const monster of monsters.filter(isControlled)) {
    const step = orderedStep(monster);
    if (!isSame(step, ZERO)) setVelocity(monster, truncated(withLength(step, MONSTER_SPEED)));
  }
}

export function moveMonsters(state: State): void {
  const survivors: Monster[] = [];
  for (const monster of state.monsters) {
    const cause = advance(state, monster);
    if (!cause) survivors.push(monster);
    else state.log.departures.push({ monster: monster.id, position: monster.position, cause });
  }
  state.monsters = survivors;
}

/** Plays one monster's turn. Gives the reason if that is the end of it. */
function advance(state: State, monster: Monster): Departure["cause"] | undefined {
  if (monster.health <= 0) return "killed";
  if (!isOnMap(monster.position, OUTER_MARGIN)) return "left";
  if (!state.log.blown.some(({ entity }) => entity === monster.id)) walk(monster);

  const seat = zoneAt(monster.position);
  if (seat === undefined) return undefined;
  if (isWithin(monster.position, at(BASES, seat), BASE.strikeRadius)) {
    damageBase(state, seat);
    return "struck";
  }
  setVelocity(monster, velocityInZone(monster.position, seat));
  return undefined;
}

function walk(monster: Monster): void {
  const from = monster.position;
  if (!isControlled(monster)) {
    monster.position = onGrid(plus(from, monster.velocity));
    return;
  }
  const goal = orderedGoal(monster);
  monster.position = wallStop(from, goal) ?? onGrid(clampToMap(goal));
  // A monster ordered to its own spot keeps its harmless forecast and walks on, as on CodinGame.
  if (!isSame(goal, from)) monster.forecast = undefined;
}

function damageBase({ players, log }: State, seat: number): void {
  const owner = at(players, seat);
  owner.health = Math.max(0, owner.health - 1);
  log.struckBases.push(seat);
}

function velocityInZone(position: Point, seat: number): Point {
  if (!isOnMap(position)) return at(RETREATS, seat);
  const toBase = minus(at(BASES, seat), position);
  return truncated(withLength(toBase, Math.min(MONSTER_SPEED, Math.trunc(lengthOf(toBase)))));
}
