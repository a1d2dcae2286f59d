import { type Random, randomFromText } from "@/engine";
import { LETTERS, type Piece } from "../pieces";
import { drop, type Stack } from "../stack";
import { type Command, steer } from "../steering";

/** Decides how the piece that has just appeared should be turned, and over which column. */
export type Strategy = (stack: Stack, piece: Piece, random: Random) => Piece;

/** Gives a function from each input line of one game to its answer. */
export function answerer(strategy: Strategy): (line: string) => string {
  let stack: Stack = [];
  let random: Random | undefined;
  return (line) => {
    random ??= randomFromText(line);
    const piece = readPiece(line);
    const goal = strategy(stack, piece, random);
    // The judge never shows the well, so a bot keeps its own copy.
    stack = drop(stack, goal)?.stack ?? stack;
    return commandsBetween(piece, goal).join(" ");
  };
}

/** Plays a game on stdin and stdout. */
export function play(strategy: Strategy): void {
  const answer = answerer(strategy);
  for (let line = readline(); line !== "0"; line = readline()) console.log(answer(line));
}

/** Reads "T 4", or the bare "4" of level 0, whose pieces are all squares. */
function readPiece(line: string): Piece {
  const words = line.split(" ");
  const letter = LETTERS.find((known) => known === words[0]) ?? "O";
  return { letter, turns: 0, column: Number(words.at(-1)) - 1 };
}

/** Turns come first, because a turn beside the right wall also moves the piece. */
function commandsBetween(piece: Piece, goal: Piece): Command[] {
  const rotations = Array<Command>(goal.turns).fill("rotate");
  const distance = goal.column - rotations.reduce(steer, piece).column;
  const shift = distance < 0 ? "shift_left" : "shift_right";
  return [...rotations, ...Array<Command>(Math.abs(distance)).fill(shift)];
}
