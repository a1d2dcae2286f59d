import { expect, test } from "vitest";
import { lineThrough, stintsOf } from "./stints";

test("a rating's line breaks at a new league and at a new version", () => {
  const history = [
    { version: 1, league: "wood-2", rating: 5 },
    { version: 1, league: "wood-2", rating: 6 },
    { version: 1, league: "wood-1", rating: 1 },
    { version: 2, league: "wood-1", rating: 2 },
  ];
  expect(lineThrough(stintsOf(history))).toEqual({
    xs: [1, 2, 2.5, 3, 3.5, 4],
    ys: [5, 6, null, 1, null, 2],
  });
});
