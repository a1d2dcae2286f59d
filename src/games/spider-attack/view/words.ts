import { at, type Point, type Scene } from "@/engine";
import { BASES, SEATS } from "../constants";
import type { Action, EntityFrame, Frame, HeroFrame, MonsterFrame } from "../frame";
import { isWithin, truncated } from "../geometry";
import { toBoard } from "./layout";
import { actorsAt, stageOf } from "./stage";

const BASE_REACH = 44;

export function describe(scene: Scene<Frame>): string {
  const { frame, perspective } = scene;
  const isShown = ({ isSeenBy }: EntityFrame): boolean =>
    perspective === null || at(isSeenBy, perspective);
  const players = frame.players.map(({ health, mana }, seat) => {
    const count = frame.monsters.filter((each) => each.threatens === seat && isShown(each)).length;
    const coming = count === 1 ? "1 spider" : `${count} spiders`;
    return `${nameOf(scene, seat)} has ${health} health and ${mana} mana, with ${coming} on the way.`;
  });
  const casts = frame.log.casts.flatMap(({ hero, spell }) => {
    const caster = at(frame.heroes, hero);
    return isShown(caster) ? `${nameOf(scene, caster.seat)} casts ${spell}.` : [];
  });
  return [...players, ...casts].join(" ");
}

export function inspect(scene: Scene<Frame>, point: Point): string[] {
  const { hero, spider } = actorsAt(stageOf(scene), point);
  const seat = SEATS.find((each) => isWithin(point, toBoard(at(BASES, each)), BASE_REACH));
  return [
    ...(hero ? heroLines(scene, hero.after) : []),
    ...(spider ? spiderLines(scene, spider.after) : []),
    ...(seat === undefined ? [] : baseLines(scene, seat)),
  ];
}

function heroLines(scene: Scene<Frame>, hero: HeroFrame): string[] {
  const { id, seat, position, action, message } = hero;
  const isCast = scene.frame.log.casts.some((cast) => cast.hero === id);
  return [
    `Hero ${id} of ${nameOf(scene, seat)}, at ${pair(position)}`,
    actionLine(action, isCast),
    ...spellLines(hero),
    ...(message ? [`“${message}”`] : []),
  ];
}

function actionLine(action: Action, isCast: boolean): string {
  if (action.kind === "OBEY") return "Obeyed a CONTROL";
  if (action.kind === "WAIT") return "WAIT";
  if (action.kind === "MOVE") return `MOVE ${pair(action.towards)}`;
  const target = "target" in action ? ` ${action.target}` : "";
  const towards = "towards" in action ? ` ${pair(action.towards)}` : "";
  const excuse = target ? " (no mana, or no such target in range)" : " (no mana)";
  return `SPELL ${action.kind}${target}${towards}${isCast ? "" : excuse}`;
}

function spiderLines(scene: Scene<Frame>, spider: MonsterFrame): string[] {
  const { id, position, health, fullHealth, velocity, threatens } = spider;
  return [
    `Spider ${id}, at ${pair(position)}`,
    `Health ${health} of ${fullHealth}, velocity ${pair(truncated(velocity))}`,
    threatens === undefined ? "No threat" : `Heading for the base of ${nameOf(scene, threatens)}`,
    ...spellLines(spider),
  ];
}

function spellLines({ shield, orders }: EntityFrame): string[] {
  const controls = orders.map((order) => `Under CONTROL, towards ${pair(order)}`);
  if (shield === 0) return controls;
  return [`Shielded for ${shield} more ${shield === 1 ? "turn" : "turns"}`, ...controls];
}

function baseLines(scene: Scene<Frame>, seat: number): string[] {
  const { health, mana, wildMana } = at(scene.frame.players, seat);
  return [
    `Base of ${nameOf(scene, seat)}`,
    `Health ${health}, mana ${mana}, wild mana ${wildMana}`,
  ];
}

function nameOf({ names }: Scene<Frame>, seat: number): string {
  return names[seat] ?? `Player ${seat + 1}`;
}

function pair({ x, y }: Point): string {
  return `${x} ${y}`;
}
