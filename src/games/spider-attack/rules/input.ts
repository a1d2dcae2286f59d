import { at, type Prompt } from "@/engine";
import { BASES, HEROES_PER_PLAYER, SEATS } from "../constants";
import { truncated } from "../geometry";
import { reportForecast } from "./forecast";
import { canSee } from "./sight";
import { type Entity, type Hero, isControlled, type Monster, type State } from "./state";

const MONSTER_TYPE = 0;

export function prompts(state: State): Prompt[] {
  return SEATS.map((seat) => {
    const input = (state.turn === 0 ? startLines(seat) : "") + turnLines(state, seat);
    return { seat, input, answerLines: HEROES_PER_PLAYER };
  });
}

function startLines(seat: number): string {
  const { x, y } = at(BASES, seat);
  return `${x} ${y}\n${HEROES_PER_PLAYER}\n`;
}

function turnLines(state: State, seat: number): string {
  const own = at(state.players, seat);
  const other = at(state.players, 1 - seat);
  const isSeen = (entity: Entity): boolean => canSee(state, seat, entity);
  const entities = [
    ...state.heroes.filter(isSeen).map((hero) => heroLine(hero, seat)),
    ...state.monsters.filter(isSeen).map((monster) => monsterLine(monster, seat)),
  ];
  const players = `${own.health} ${own.mana}\n${other.health} ${other.mana}\n`;
  return `${players}${entities.length}\n${entities.join("")}`;
}

function heroLine(hero: Hero, reader: number): string {
  return `${commonFields(hero, sideCode(hero.seat, reader))} -1 -1 -1 -1 -1\n`;
}

function monsterLine(monster: Monster, reader: number): string {
  const { x, y } = truncated(monster.velocity);
  const { seat, isNear } = reportForecast(monster);
  const forecast = `${Number(isNear)} ${seat === undefined ? 0 : sideCode(seat, reader)}`;
  return `${commonFields(monster, MONSTER_TYPE)} ${monster.health} ${x} ${y} ${forecast}\n`;
}

function commonFields(entity: Entity, type: number): string {
  const { id, position, shield } = entity;
  return `${id} ${type} ${position.x} ${position.y} ${shield} ${Number(isControlled(entity))}`;
}

function sideCode(seat: number, reader: number): number {
  return seat === reader ? 1 : 2;
}
