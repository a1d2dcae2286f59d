import { expect, test } from "vitest";
import { range } from "@/engine";
import { drop } from "./stack";

/** Reads rows from the top, separated by slashes. */
function stackOf(picture) {
  const bitsOf = (line) =>
    [...line].reduce((bits, mark, x) => bits | (mark === "#" ? 1 << x : 0), 0);
  return picture.split("/").filter(Boolean).reverse().map(bitsOf);
}

const pieceAt = (letter, position, turns = 0) => ({ letter, turns, column: position - 1 });
const repeated = (line, count) =>
  range(count)
    .map(() => line)
    .join("/");

test.each([
  ["a piece falls to the floor", "", pieceAt("O", 2), ".##/.##"],
  ["a piece rests on the first block that it meets", "#/#", pieceAt("O", 1), "##/##/#/#"],
  ["a piece fits into a gap of its own shape", "#.#", pieceAt("T", 1), "###/###"],
  ["a piece can't pass a roof", "###/#", pieceAt("O", 2), ".##/.##/###/#"],
  [
    "a full row vanishes, and the rows above move down",
    "#/########",
    pieceAt("O", 9),
    "#.......##",
  ],
  ["four rows can vanish at once", repeated("#########", 4), pieceAt("I", 10), ""],
  [
    "rows that are apart can vanish at once",
    "#########/.########/#########",
    pieceAt("I", 10),
    ".........#/.#########",
  ],
  [
    "blocks do not fall into holes when a row vanishes",
    "#/########/.#########",
    pieceAt("O", 9),
    "#.......##/.#########",
  ],
  [
    "a piece may rest in the top row",
    repeated("#", 18),
    pieceAt("O", 1),
    `##/##/${repeated("#", 18)}`,
  ],
  [
    "a full column leaves the others open",
    repeated("#", 20),
    pieceAt("O", 2),
    `${repeated("#", 18)}/###/###`,
  ],
  [
    "a piece starts in the well, so its foot can get under a block in the top row",
    `#/${repeated("..#", 19)}`,
    pieceAt("J", 1),
    `#/${repeated("..#", 16)}/.##/.##/###`,
  ],
])("%s", (_rule, before, piece, after) => {
  expect(drop(stackOf(before), piece).stack).toEqual(stackOf(after));
});

test("a piece that overlaps the stack in the top row tops out", () => {
  expect(drop(stackOf(repeated("#", 19)), pieceAt("O", 1))).toBeNull();
  expect(drop(stackOf(repeated("#", 17)), pieceAt("I", 1))).toBeNull();
});

test("a piece tops out even if it would have filled a row", () => {
  const stack = stackOf(`########/${repeated(".#########", 19)}`);
  expect(drop(stack, pieceAt("O", 9))).toBeNull();
});
