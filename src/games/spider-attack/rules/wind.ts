import type { Point, Random } from "@/engine";
import { MONSTER_SPEED, WIND } from "../constants";
import {
  clampToMap,
  isSame,
  minus,
  mirrored,
  onGrid,
  plus,
  withLength,
  ZERO,
  zoneAt,
} from "../geometry";
import { isInRange, paySpell } from "./spells";
import { type Entity, type State, setVelocity } from "./state";
import { wallStop } from "./walls";

export function castWinds(state: State): void {
  const pushes = gatherPushes(state);
  if (pushes.size === 0) return;
  for (const { id, position } of pushes.keys())
    state.log.blown.push({ entity: id, from: position });
  blowHeroes(state, pushes);
  blowMonsters(state, pushes);
}

/** The total push on each entity that is caught. Nothing moves until all are known. */
function gatherPushes(state: State): Map<Entity, Point> {
  const pushes = new Map<Entity, Point>();
  for (const hero of state.heroes) {
    if (hero.action.kind !== "WIND" || !paySpell(state, hero)) continue;
    const push = withLength(minus(hero.action.towards, hero.position), WIND.push);
    state.log.casts.push({ spell: "WIND", hero: hero.id, push });
    const opponents = state.heroes.filter(({ seat }) => seat !== hero.seat);
    for (const entity of [...opponents, ...state.monsters]) {
      if (entity.isProtected || !isInRange(hero, entity, WIND.radius)) continue;
      pushes.set(entity, plus(pushes.get(entity) ?? ZERO, push));
    }
  }
  return pushes;
}

function blowHeroes({ heroes }: State, pushes: Map<Entity, Point>): void {
  for (const hero of heroes) {
    const push = pushes.get(hero);
    if (!push) continue;
    const landing = onGrid(plus(hero.position, push));
    hero.position = wallStop(hero.position, landing) ?? clampToMap(landing);
  }
}

/** CodinGame's order of ejections follows Java's hash codes. Ascending id is one that it can take. */
function blowMonsters({ monsters, random }: State, pushes: Map<Entity, Point>): void {
  const headingAt = ejectionHeadings(random);
  for (const monster of monsters) {
    const push = pushes.get(monster);
    if (!push) continue;
    const from = monster.position;
    const landing = onGrid(plus(from, push));
    const stop = wallStop(from, landing);
    monster.position = stop ?? landing;
    monster.forecast = undefined;
    if (stop || zoneAt(from) === undefined || zoneAt(landing) !== undefined) continue;
    const angle = headingAt(landing);
    setVelocity(monster, withLength({ x: Math.cos(angle), y: Math.sin(angle) }, MONSTER_SPEED));
  }
}

/** Draws the angles of one turn's ejections, so that mirrored play gets mirrored luck. */
function ejectionHeadings(random: Random): (landing: Point) => number {
  const drawn: { point: Point; angle: number }[] = [];
  return (landing) => {
    const image = mirrored(landing);
    const twin = drawn.find(({ point }) => isSame(point, landing) || isSame(point, image));
    if (twin) return twin.angle + Math.PI;
    const angle = random.double() * Math.PI * 2;
    drawn.push({ point: landing, angle });
    return angle;
  };
}
