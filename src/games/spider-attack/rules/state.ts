import { type Fault, type Point, Random, type RulesLeague, type RulesSetup } from "@/engine";
import { BASE, HEROES_PER_PLAYER, SEATS } from "../constants";
import type { Action, TurnLog } from "../frame";
import { mirrored } from "../geometry";

export interface Entity {
  id: number;
  position: Point;
  shield: number;
  /** Whether it began the turn with a shield. One raised during the turn does not count yet. */
  isProtected: boolean;
  /** The CONTROL orders that it obeys on this turn, in casting order. */
  orders: readonly Point[];
  nextOrders: readonly Point[];
}

export interface Hero extends Entity {
  seat: number;
  action: Action;
  message: string;
}

export interface Forecast {
  /** The seat whose base the monster is heading for. */
  seat: number | undefined;
  isNear: boolean;
}

export interface Monster extends Entity {
  health: number;
  fullHealth: number;
  /** Whole numbers, except after an ejection. */
  velocity: Point;
  /** What the bots were last told. It can go stale, so it is state and not just a cache. */
  forecast: Forecast | undefined;
}

export interface Player {
  seat: number;
  health: number;
  mana: number;
  wildMana: number;
  /** What this turn's hits have earned. It is credited once the spells are paid for. */
  earned: { mana: number; wildMana: number };
  fault: Fault | null;
}

export interface State {
  league: RulesLeague;
  random: Random;
  /** How many turns have begun. */
  turn: number;
  players: Player[];
  /** By id, which is also the order in which they act. */
  heroes: Hero[];
  /** By ascending id. */
  monsters: Monster[];
  nextId: number;
  log: TurnLog;
}

export const WAIT: Action = { kind: "WAIT" };
export const NO_ORDERS: readonly Point[] = [];

const FIRST_PLAYER_STARTS: readonly Point[] = [
  { x: 1131, y: 1131 },
  { x: 1414, y: 849 },
  { x: 849, y: 1414 },
];

export function start({ league, seed }: RulesSetup): State {
  const heroes = [...FIRST_PLAYER_STARTS, ...FIRST_PLAYER_STARTS.map(mirrored)].map(newHero);
  return {
    league,
    random: new Random(seed),
    turn: 0,
    players: SEATS.map(newPlayer),
    heroes,
    monsters: [],
    nextId: heroes.length,
    log: emptyLog(),
  };
}

function newPlayer(seat: number): Player {
  const earned = { mana: 0, wildMana: 0 };
  return { seat, health: BASE.health, mana: 0, wildMana: 0, earned, fault: null };
}

function newEntity(id: number, position: Point): Entity {
  return { id, position, shield: 0, isProtected: false, orders: NO_ORDERS, nextOrders: NO_ORDERS };
}

function newHero(position: Point, id: number): Hero {
  const seat = Math.floor(id / HEROES_PER_PLAYER);
  return Object.assign(newEntity(id, position), { seat, action: WAIT, message: "" });
}

export function addMonster(
  state: State,
  position: Point,
  velocity: Point,
  health: number,
): Monster {
  const traits = { health, fullHealth: health, velocity, forecast: undefined };
  const monster = Object.assign(newEntity(state.nextId++, position), traits);
  state.monsters.push(monster);
  return monster;
}

export function emptyLog(): TurnLog {
  return { casts: [], hits: [], blown: [], departures: [], struckBases: [] };
}

export function entitiesOf({ heroes, monsters }: State): Entity[] {
  return [...heroes, ...monsters];
}

export function isControlled({ orders }: Entity): boolean {
  return orders.length > 0;
}

export function setVelocity(monster: Monster, velocity: Point): void {
  monster.velocity = velocity;
  monster.forecast = undefined;
}
