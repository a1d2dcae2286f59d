import type { Rules } from "@/engine";
import { RULE_SETS, SEATS } from "../constants";
import type { EntityFrame, Frame, HeroFrame, MonsterFrame } from "../frame";
import { makeForecast } from "./forecast";
import { prompts } from "./input";
import { map } from "./map";
import { canSee } from "./sight";
import { type Entity, type Hero, type Monster, type State, start } from "./state";
import { playTurn } from "./turn";

export const rules: Rules<State, Frame> = { version: 1, start, prompts, playTurn, frame, map };

/** Points, orders and logs are replaced and never changed, so a frame can share them. */
function frame(state: State): Frame {
  const { turn, league, players, heroes, monsters, log } = state;
  return {
    turn,
    hasFog: RULE_SETS[league].hasFog,
    scores: players.map(({ health }) => health),
    players: players.map(({ health, mana, wildMana }) => ({ health, mana, wildMana })),
    heroes: heroes.map((hero) => heroFrame(state, hero)),
    monsters: monsters.map((monster) => monsterFrame(state, monster)),
    log,
  };
}

function entityFrame(state: State, entity: Entity): EntityFrame {
  const { id, position, shield, orders } = entity;
  const isSeenBy = SEATS.map((seat) => canSee(state, seat, entity));
  return { id, position, shield, orders, isSeenBy };
}

function heroFrame(state: State, hero: Hero): HeroFrame {
  const { seat, action, message } = hero;
  return { ...entityFrame(state, hero), seat, action, message };
}

function monsterFrame(state: State, monster: Monster): MonsterFrame {
  const { health, fullHealth, velocity } = monster;
  const threatens = makeForecast(monster).seat;
  return { ...entityFrame(state, monster), health, fullHealth, velocity, threatens };
}
