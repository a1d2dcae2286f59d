import { at } from "@/engine";
import { SHIELD_TURNS, SPELL_COST, SPELL_RANGE } from "../constants";
import { isOnMap, isWithin } from "../geometry";
import { type Entity, entitiesOf, type Hero, NO_ORDERS, type State } from "./state";

export function castControls(state: State): void {
  for (const hero of state.heroes) {
    const { action } = hero;
    if (action.kind !== "CONTROL") continue;
    const target = castAt(state, hero, action.kind, action.target);
    if (target) target.nextOrders = [...target.nextOrders, action.towards];
  }
}

export function castShields(state: State): void {
  for (const hero of state.heroes) {
    const { action } = hero;
    if (action.kind !== "SHIELD") continue;
    const target = castAt(state, hero, action.kind, action.target);
    // One more than it lasts, since shields wear later on this same turn.
    if (target) target.shield = SHIELD_TURNS + 1;
  }
}

/** Gives the target if the spell takes effect. A shielded one costs mana, and a missing one none. */
function castAt(
  state: State,
  hero: Hero,
  spell: "SHIELD" | "CONTROL",
  id: number,
): Entity | undefined {
  const target = entitiesOf(state).find((entity) => entity.id === id);
  if (!target || !isInRange(hero, target, SPELL_RANGE) || !paySpell(state, hero)) return undefined;
  state.log.casts.push({ spell, hero: hero.id, target: target.id, isBlocked: target.isProtected });
  return target.isProtected ? undefined : target;
}

/** Nothing that a hero does reaches off the map. */
export function isInRange(hero: Hero, { position }: Entity, range: number): boolean {
  return isWithin(hero.position, position, range) && isOnMap(position);
}

/** Tells whether the hero's owner could afford the spell. */
export function paySpell({ players }: State, { seat }: Hero): boolean {
  const owner = at(players, seat);
  if (owner.mana < SPELL_COST) return false;
  owner.mana -= SPELL_COST;
  return true;
}

export function wearShields(state: State): void {
  for (const entity of entitiesOf(state)) {
    if (entity.shield > 0) entity.shield--;
  }
}

/** A SHIELD or a CONTROL first counts on the turn after it is cast. */
export function bringSpellsIntoForce(state: State): void {
  for (const entity of entitiesOf(state)) {
    entity.isProtected = entity.shield > 0;
    entity.orders = entity.nextOrders;
    entity.nextOrders = NO_ORDERS;
  }
}
