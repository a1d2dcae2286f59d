import { expect, test } from "vitest";
import { CELLS, cellAt, cellName, mirrorOf, neighboursOf, pointOf, rowsOf } from "./grid";

test("977 cells lie in 21 rows, of 47 when even and 46 when odd", () => {
  expect(CELLS).toHaveLength(977);
  const lengths = rowsOf(".".repeat(977)).map((row) => row.length);
  expect(lengths).toEqual([...Array(10).fill([47, 46]).flat(), 47]);
});

test("x counts from the left and y from the top, both from 0", () => {
  const names = [0, 46, 47, 976].map(cellName);
  expect(names).toEqual(["(0, 0)", "(46, 0)", "(0, 1)", "(46, 20)"]);
});

test.each([
  ["an even row touches columns x-1 and x above and below", 5, 4, "4,3 5,3 4,4 6,4 4,5 5,5"],
  ["an odd row touches columns x and x+1 above and below", 5, 3, "5,2 6,2 4,3 6,3 5,4 6,4"],
  ["the bottom-left cell has two neighbours", 0, 20, "0,19 1,20"],
  ["the top-right cell has two neighbours", 46, 0, "45,0 45,1"],
  ["an even row does not wrap round its end", 46, 2, "45,1 45,2 45,3"],
  ["an odd row does not wrap round its end", 45, 1, "45,0 46,0 44,1 45,2 46,2"],
])("%s", (_rule, x, y, expected) => {
  const points = neighboursOf(cellAt(x, y))
    .toSorted((a, b) => a - b)
    .map(pointOf);
  expect(points.map((point) => `${point.x},${point.y}`).join(" ")).toBe(expected);
});

test("the mirror of (x, y) is (46-x, 20-y) on even rows and (45-x, 20-y) on odd rows", () => {
  const expected = CELLS.map(pointOf).map(({ x, y }) => ({ x: (y % 2 ? 45 : 46) - x, y: 20 - y }));
  expect(CELLS.map(mirrorOf).map(pointOf)).toEqual(expected);
});
