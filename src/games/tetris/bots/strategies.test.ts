import { expect, test } from "vitest";
import { mixedRandom, range } from "@/engine";
import { LETTERS } from "../pieces";
import { drop } from "../stack";
import { blocksOverHoles, columnHeights, holes, rowsWithHoles, wells } from "./measures";
import { cheapest, cheapestWithNext } from "./search";
import {
  architect,
  cellarer,
  grouter,
  mason,
  plumb,
  roofer,
  surveyor,
  sweeper,
} from "./strategies";

/** Reads rows from the top, separated by slashes. */
function stackOf(picture) {
  const bitsOf = (line) =>
    [...line].reduce((bits, mark, x) => bits | (mark === "#" ? 1 << x : 0), 0);
  return picture.split("/").reverse().map(bitsOf);
}

const pieceOf = (letter) => ({ letter, turns: 0, column: 0 });
const after = (strategy, stack, letter) => drop(stack, strategy(stack, pieceOf(letter))).stack;

test.each([
  ["a solid stack has none", "#/##/###", [0, 0, 0]],
  ["two holes side by side spoil one row", "###/#..", [2, 1, 2]],
  ["a hole two deep spoils two rows", "##/#./#.", [2, 2, 1]],
  ["every block above a hole counts", "##/##/##/#.", [1, 1, 3]],
])("holes, rows with holes and blocks over holes: %s", (_rule, picture, counts) => {
  const stack = stackOf(picture);
  expect([holes(stack), rowsWithHoles(stack), blocksOverHoles(stack)]).toEqual(counts);
});

test("sweeper clears a row, where plumb lies flat and clears none", () => {
  const stack = stackOf("#########.");
  expect(after(sweeper, stack, "I")).toEqual(stackOf(".........#/.........#/.........#"));
  expect(after(plumb, stack, "I")).toEqual(stackOf("####/#########."));
});

test("roofer builds a tower rather than add a block above a hole", () => {
  const stack = stackOf("##/##/##/#########./##.#.#.#..");
  expect(blocksOverHoles(after(roofer, stack, "O"))).toBe(blocksOverHoles(stack));
  expect(after(roofer, stack, "O")).toHaveLength(7);
  expect(after(plumb, stack, "O")).toHaveLength(5);
});

test("mason fills the dip that leaves the top level, where plumb takes the first", () => {
  const stack = stackOf("....##..##/....##..##");
  expect(after(mason, stack, "O")).toEqual(stackOf("....######/....######"));
  expect(after(plumb, stack, "O")).toEqual(stackOf("##..##..##/##..##..##"));
});

test("grouter stands an I in a well, where plumb lays it on the floor", () => {
  const stack = stackOf(".##/.##/.##");
  expect(wells(columnHeights(after(grouter, stack, "I")))).toBe(0);
  expect(wells(columnHeights(after(plumb, stack, "I")))).toBe(6);
});

test.each([
  ["avoids a hole low in the well", 2, false],
  ["can't see a hole above its nine rows", 10, true],
])("cellarer %s", (_idea, height, makesHole) => {
  const stack = stackOf([".#.#.##.##", ...range(height).map(() => "#########.")].join("/"));
  expect(holes(after(cellarer, stack, "O")) > holes(stack)).toBe(makesHole);
});

test("looking ahead settles a tie so that any next piece fits without a hole", () => {
  const cost = ({ stack }) => holes(stack);
  const misfitsAfter = (search) => {
    const strategy = (stack, piece) => search(stack, piece, cost);
    const stack = after(strategy, stackOf("#"), "I");
    return LETTERS.filter((next) => holes(after(strategy, stack, next)) > 0);
  };
  expect(misfitsAfter(cheapest)).toEqual(["S", "Z"]);
  expect(misfitsAfter(cheapestWithNext)).toEqual([]);
});

test("surveyor still answers when every placement tops out", () => {
  const stack = stackOf(
    range(20)
      .map(() => "#.#.#.#.#.")
      .join("/"),
  );
  expect(surveyor(stack, pieceOf("O"))).toEqual(pieceOf("O"));
});

test("surveyor keeps a lower stack than architect over the same pieces", () => {
  const heightSum = (strategy) => {
    const random = mixedRandom(1);
    let stack = [];
    let total = 0;
    for (const _ of range(1000)) {
      stack = after(strategy, stack, random.pick(LETTERS));
      total += stack.length;
    }
    return total;
  };
  expect(heightSum(surveyor)).toBeLessThan(heightSum(architect));
});
