import { at, type Point, range } from "@/engine";
import { BASES } from "../constants";
import { minus, mirrored, ZERO } from "../geometry";

// A strategy always plays from the top left corner. For the other seat, the map is turned round.
export const HOME = at(BASES, 0);
export const ENEMY_BASE = at(BASES, 1);

export interface Unit extends Point {
  id: number;
  isShielded: boolean;
  isControlled: boolean;
}

export interface Spider extends Unit {
  health: number;
  velocity: Point;
  isNearBase: boolean;
  threatens: "nobody" | "us" | "them";
}

export interface Turn {
  mana: number;
  opponentMana: number;
  heroes: Unit[];
  opponents: Unit[];
  /** By ascending id. */
  spiders: Spider[];
}

const THREATS = ["nobody", "us", "them"] as const;
const TYPE = { spider: 0, hero: 1, opponent: 2 } as const;

function readNumbers(nextLine: () => string): number[] {
  return nextLine().split(" ").map(Number);
}

/** Reads the two lines that begin a match, and tells whether our base is in the far corner. */
export function readIsFarCorner(nextLine: () => string): boolean {
  const baseX = at(readNumbers(nextLine), 0);
  nextLine();
  return baseX > 4000;
}

export function readTurn(nextLine: () => string, isFarCorner: boolean): Turn {
  const mana = at(readNumbers(nextLine), 1);
  const opponentMana = at(readNumbers(nextLine), 1);
  const rows = range(Number(nextLine())).map(() => readNumbers(nextLine));
  const ofType = (type: number): number[][] => rows.filter((row) => row[1] === type);
  return {
    mana,
    opponentMana,
    heroes: ofType(TYPE.hero).map((row) => toUnit(row, isFarCorner)),
    opponents: ofType(TYPE.opponent).map((row) => toUnit(row, isFarCorner)),
    spiders: ofType(TYPE.spider).map((row) => toSpider(row, isFarCorner)),
  };
}

function toUnit([id = 0, , x = 0, y = 0, shield, control]: number[], isFarCorner: boolean): Unit {
  const position = isFarCorner ? mirrored({ x, y }) : { x, y };
  return { id, ...position, isShielded: shield !== 0, isControlled: control === 1 };
}

function toSpider(row: number[], isFarCorner: boolean): Spider {
  const [health = 0, x = 0, y = 0, nearBase, threatFor = 0] = row.slice(6);
  return {
    ...toUnit(row, isFarCorner),
    health,
    velocity: isFarCorner ? minus(ZERO, { x, y }) : { x, y },
    isNearBase: nearBase === 1,
    threatens: at(THREATS, threatFor),
  };
}
