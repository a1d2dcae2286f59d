import { at, type Random, randomFromText, range } from "@/engine";
import { HEIGHT } from "../grid";
import { type Position, positionOf } from "../position";
import { type Colour, TILE_CHARACTERS } from "../tiles";

/** The input looks the same from both seats, so a bot takes itself for the first. */
export const ME = 0;
export const OPPONENT = 1;

export interface Turn {
  position: Position;
  legal: readonly Colour[];
  /** Seeded by the first board, so that a match repeats. */
  random: Random;
}

export type Strategy = (turn: Turn) => Colour;

/** Gives a function that reads one turn from `nextLine` and returns the answer. */
export function answerer(strategy: Strategy): (nextLine: () => string) => string {
  let random: Random | undefined;
  return (nextLine) => {
    const readNumbers = (): number[] => nextLine().split(" ").map(Number);
    // The first input begins with the board's size and the player's number, which no bot needs.
    if (!random) nextLine();
    const board = range(HEIGHT)
      .map(() => nextLine())
      .join("");
    const colours = readNumbers().slice(0, 2);
    const legal = readNumbers();
    random ??= randomFromText(board);
    return String(strategy({ position: positionOf(tilesIn(board), colours), legal, random }));
  };
}

function tilesIn(board: string): Uint8Array {
  const characters = at(TILE_CHARACTERS, ME);
  return new Uint8Array(board.length).map((_, cell) => characters.indexOf(board.charAt(cell)));
}

/** Plays a match on stdin and stdout, until the runner ends the process. */
export function play(strategy: Strategy): never {
  const answer = answerer(strategy);
  for (;;) console.log(answer(readline));
}
