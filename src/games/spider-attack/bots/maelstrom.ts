// Gathers mana with all three heroes, then leaves one in goal and sends two to fire volleys.
import { at, type Point } from "@/engine";
import { SPELL_COST, type Spell } from "../constants";
import { isWithin } from "../geometry";
import { meeting, soonestMet, strikingSpot } from "./harvest";
import { keepGoal } from "./keeper";
import type { Order, Strategy } from "./play";
import { holdBase } from "./rampart";
import { moveTo } from "./tactics";
import { tracker } from "./tracking";
import type { Spider, Turn, Unit } from "./turn";
import { type Pair, planVolley } from "./volley";

const MEADOWS: readonly Point[] = [
  { x: 9000, y: 2500 },
  { x: 8000, y: 6500 },
];
const MEADOW_RADIUS = 4500;
/** Just outside the enemy's zone, from where a volley can be set up on either flank. */
const BATTERIES: readonly Point[] = [
  { x: 12600, y: 5400 },
  { x: 12200, y: 6400 },
];
const BATTERY_RADIUS = 4000;
/** Enough for three volleys, one that is spoilt, and a WIND for the keeper. */
const OPENING_MANA = 130;

export function maelstrom(): Strategy {
  const track = tracker();
  let isRaiding = false;
  return (sight, spells) => {
    if (spells.length === 0) return holdBase(sight.heroes, sight, spells);
    const turn = { ...sight, spiders: track(sight) };
    const defence = keepGoal(at(turn.heroes, 0), turn);
    const raiders: Pair = [at(turn.heroes, 1), at(turn.heroes, 2)];
    isRaiding ||= turn.mana >= OPENING_MANA;
    if (!isRaiding) return [defence, ...forage(raiders, MEADOWS, MEADOW_RADIUS, turn)];
    // The keeper has first call on mana.
    const mana = turn.mana - (defence.words === "MOVE" ? 0 : SPELL_COST);
    return [defence, ...raid(raiders, { ...turn, mana }, spells)];
  };
}

function raid(raiders: Pair, turn: Turn, spells: readonly Spell[]): Order[] {
  const volley = planVolley({ ...turn, raiders, canControl: spells.includes("CONTROL") });
  return volley ?? forage(raiders, BATTERIES, BATTERY_RADIUS, turn);
}

/** Each hero hunts near its post. They share no prey, and spare what is bound for the enemy. */
function forage(
  heroes: readonly Unit[],
  posts: readonly Point[],
  radius: number,
  turn: Turn,
): Order[] {
  const taken = new Set<Spider | undefined>();
  return heroes.map((hero, place) => {
    const post = at(posts, place);
    const isPrey = (spider: Spider): boolean =>
      !taken.has(spider) &&
      !(spider.threatens === "them" && spider.isNearBase) &&
      isWithin(meeting(hero, spider).place, post, radius);
    const prey = soonestMet(hero, turn.spiders.filter(isPrey));
    taken.add(prey);
    return moveTo(prey ? strikingSpot(hero, prey, turn.spiders) : post);
  });
}
