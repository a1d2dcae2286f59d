import { expect, test } from "vitest";
import { range } from "@/engine";
import { shapeOf } from "./pieces";
import { steer } from "./steering";

function pictureOf(piece) {
  const { rows, width } = shapeOf(piece);
  const lineOf = (bits) =>
    range(width)
      .map((x) => (bits & (1 << x) ? "#" : "."))
      .join("");
  return rows.map(lineOf).reverse().join("/");
}

test.each([
  ["I", "#/#/#/# #### #/#/#/# ####"],
  ["O", "##/## ##/## ##/## ##/##"],
  ["T", "###/.#. .#/##/.# .#./### #./##/#."],
  ["S", ".##/##. #./##/.# .##/##. #./##/.#"],
  ["Z", "##./.## .#/##/#. ##./.## .#/##/#."],
  ["J", ".#/.#/## #../### ##/#./#. ###/..#"],
  ["L", "#./#./## ###/#.. ##/.#/.# ..#/###"],
])("%s appears in its own shape, and turns clockwise back to it", (letter, pictures) => {
  let piece = { letter, turns: 0, column: 0 };
  for (const picture of pictures.split(" ")) {
    expect(pictureOf(piece)).toBe(picture);
    piece = steer(piece, "rotate");
  }
  expect(piece).toEqual({ letter, turns: 0, column: 0 });
});

test.each([
  ["shift_left moves a piece one column", "O", 4, "shift_left", 3],
  ["shift_right moves a piece one column", "O", 4, "shift_right", 5],
  ["a shift into the left wall is ignored", "O", 1, "shift_left shift_left shift_right", 2],
  ["a shift into the right wall is ignored", "T", 8, "shift_right shift_right shift_left", 7],
  ["a piece that turns keeps its left column", "I", 5, "rotate", 5],
  ["a piece that would stick out is pushed left until it fits", "I", 10, "rotate", 7],
  ["a piece that was pushed left stays there when it turns again", "I", 10, "rotate rotate", 7],
  ["a piece that has turned narrower can go further right", "T", 8, "rotate shift_right", 9],
  ["commands act in the order given", "T", 8, "shift_right rotate", 8],
])("%s", (_rule, letter, position, commands, positionAfter) => {
  const piece = commands.split(" ").reduce(steer, { letter, turns: 0, column: position - 1 });
  expect(piece.column + 1).toBe(positionAfter);
});
