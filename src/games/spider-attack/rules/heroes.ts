import { at } from "@/engine";
import { HERO } from "../constants";
import { clampToMap, isInZone, onGrid, stepTowardsAll } from "../geometry";
import { isInRange } from "./spells";
import type { State } from "./state";

export function moveHeroes({ heroes }: State): void {
  for (const hero of heroes) {
    const { action, position } = hero;
    if (action.kind !== "MOVE" && action.kind !== "OBEY") continue;
    const targets = action.kind === "MOVE" ? [action.towards] : hero.orders;
    hero.position = clampToMap(onGrid(stepTowardsAll(position, targets, HERO.speed)));
  }
}

/** A monster that is already dead can still be hit, for full mana. */
export function strikeMonsters({ heroes, monsters, players, log }: State): void {
  for (const hero of heroes) {
    const { earned } = at(players, hero.seat);
    for (const monster of monsters) {
      if (!isInRange(hero, monster, HERO.reach)) continue;
      monster.health -= HERO.damage;
      earned.mana += HERO.damage;
      if (!isInZone(hero.position, hero.seat)) earned.wildMana += HERO.damage;
      log.hits.push({ hero: hero.id, monster: monster.id });
    }
  }
}

export function creditMana({ players }: State): void {
  for (const player of players) {
    player.mana += player.earned.mana;
    player.wildMana += player.earned.wildMana;
    player.earned = { mana: 0, wildMana: 0 };
  }
}
