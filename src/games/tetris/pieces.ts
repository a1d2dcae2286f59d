import { at, type Point, range, sum } from "@/engine";

export const LETTERS = ["I", "O", "T", "S", "Z", "J", "L"] as const;
export type Letter = (typeof LETTERS)[number];

/** A piece turned one way. */
interface Shape {
  width: number;
  height: number;
  /** Counted from the bottom left corner, with y going up. */
  cells: readonly Point[];
  /** The same cells as one number a row, from the bottom, with bit x set for column x. */
  rows: readonly number[];
}

/** A piece above the well. Columns count from 0 here, and from 1 in the protocol. */
export interface Piece {
  letter: Letter;
  /** Clockwise quarter turns since it appeared, from 0 to 3. */
  turns: number;
  column: number;
}

/** Each piece as it appears, in rows from the top. */
const PICTURES: Readonly<Record<Letter, string>> = {
  I: "#/#/#/#",
  O: "##/##",
  T: "###/.#.",
  S: ".##/##.",
  Z: "##./.##",
  J: ".#/.#/##",
  L: "#./#./##",
};

const ROTATIONS = LETTERS.map((letter) => rotationsOf(cellsOf(PICTURES[letter])));

export function shapeOf({ letter, turns }: Omit<Piece, "column">): Shape {
  return at(at(ROTATIONS, LETTERS.indexOf(letter)), turns);
}

function cellsOf(picture: string): Point[] {
  const lines = picture.split("/").reverse();
  return lines.flatMap((line, y) => [...line].flatMap((mark, x) => (mark === "#" ? { x, y } : [])));
}

function rotationsOf(cells: readonly Point[]): Shape[] {
  const first = shapeWith(cells);
  const second = turnedClockwise(first);
  const third = turnedClockwise(second);
  return [first, second, third, turnedClockwise(third)];
}

function turnedClockwise({ cells, width }: Shape): Shape {
  return shapeWith(cells.map(({ x, y }) => ({ x: y, y: width - 1 - x })));
}

function shapeWith(cells: readonly Point[]): Shape {
  const width = 1 + Math.max(...cells.map(({ x }) => x));
  const height = 1 + Math.max(...cells.map(({ y }) => y));
  const rows = range(height).map((row) => sum(cells.map(({ x, y }) => (y === row ? 1 << x : 0))));
  return { width, height, cells, rows };
}
