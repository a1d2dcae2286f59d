import { type Fault, mixedRandom, type Random, type RulesSetup, range } from "@/engine";
import type { Ending, Move } from "../frame";
import { LETTERS, type Letter, type Piece } from "../pieces";
import type { Stack } from "../stack";
import { lastColumn } from "../steering";
import type { Tiles } from "../tiles";

/** Level 0 deals only squares, and level 9 all seven pieces. */
type Level = 0 | 9;

/** One bot's game. */
export interface Well {
  seat: number;
  stack: Stack;
  tiles: Tiles;
  rows: number;
  /** The stack's height after each piece that landed. */
  heights: number[];
  heightSum: number;
  greatestHeight: number;
  move: Move | null;
  ending: Ending | null;
  fault: Fault | null;
}

export interface State {
  level: Level;
  target: number;
  random: Random;
  turn: number;
  /** The pieces of the last turn and of the coming one. All wells get the same. */
  dealt: Piece | null;
  coming: Piece;
  wells: Well[];
}

export function start({ league, seed, options, seats }: RulesSetup): State {
  const level = league === "wood-2" ? 0 : 9;
  const random = mixedRandom(seed);
  return {
    level,
    target: Number(options.rows),
    random,
    turn: 0,
    dealt: null,
    coming: randomPiece(level, random),
    wells: range(seats).map(emptyWell),
  };
}

export function randomPiece(level: Level, random: Random): Piece {
  const letter: Letter = level === 0 ? "O" : random.pick(LETTERS);
  return { letter, turns: 0, column: random.int(lastColumn({ letter, turns: 0 }) + 1) };
}

export function wellsInPlay({ wells }: State): Well[] {
  return wells.filter(({ ending }) => !ending);
}

function emptyWell(seat: number): Well {
  return {
    seat,
    stack: [],
    tiles: [],
    rows: 0,
    heights: [],
    heightSum: 0,
    greatestHeight: 0,
    move: null,
    ending: null,
    fault: null,
  };
}
