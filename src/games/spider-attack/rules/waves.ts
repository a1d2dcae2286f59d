import type { Point, Random } from "@/engine";
import { BASE, CENTRE, MONSTER_SPEED, OUTER_MARGIN } from "../constants";
import { minus, mirrored, truncated, withLength, ZERO } from "../geometry";
import { addMonster, type State } from "./state";

const TURNS_PER_WAVE = 5;
const FIRST_HEALTH = 10;
export const FIRST_AIMED_TURN = 201;
/** How far a new monster's heading may stray from straight down: 75 degrees. */
const WIDEST_ANGLE = (5 * Math.PI) / 12;

/** Each has a mirror image below the map. */
const LAIRS: readonly Point[] = [
  { x: CENTRE.x, y: 1 - OUTER_MARGIN },
  { x: CENTRE.x + 4000, y: 1 - OUTER_MARGIN },
];

export function sendWave(state: State): void {
  const { turn, random } = state;
  const wave = (turn - 1) / TURNS_PER_WAVE;
  if (!Number.isInteger(wave)) return;
  const health = FIRST_HEALTH + Math.floor(wave / 2);
  for (const lair of LAIRS) {
    const heading = turn < FIRST_AIMED_TURN ? strayHeading(random) : aimedHeading(random, lair);
    const velocity = truncated(withLength(heading, MONSTER_SPEED));
    addMonster(state, lair, velocity, health);
    addMonster(state, mirrored(lair), minus(ZERO, velocity), health);
  }
}

function strayHeading(random: Random): Point {
  const angle = random.double() * WIDEST_ANGLE * 2 - WIDEST_ANGLE;
  return { x: -Math.sin(angle), y: Math.cos(angle) };
}

function aimedHeading(random: Random, lair: Point): Point {
  const point = { x: random.int(BASE.zoneRadius), y: random.int(BASE.zoneRadius) };
  const aim = random.boolean() ? mirrored(point) : point;
  // CodinGame draws an angle here too and never uses it. Later draws depend on that.
  random.double();
  return minus(aim, lair);
}
