import { expect, test } from "vitest";
import { OPPONENT_WINDOW, pickOpponents } from "./pairing";

const BOTS = Array.from({ length: 50 }, (_, mu) => ({ mu }));
const DRAWS = Array.from({ length: OPPONENT_WINDOW }, (_, index) => index / OPPONENT_WINDOW);
const everyPick = (mu, bots) => DRAWS.map((draw) => pickOpponents(mu, bots, 1, () => draw)[0].mu);

test("a bot that is alone has no opponent", () => {
  expect(pickOpponents(25, [], 1, () => 0)).toEqual([]);
});

test("each of the nearest bots is as likely as the next", () => {
  expect(everyPick(20.4, BOTS)).toEqual([20, 21, 19, 22, 18, 23, 17, 24]);
});

test("the best bot meets those just below it", () => {
  expect(everyPick(99, BOTS)).toEqual([49, 48, 47, 46, 45, 44, 43, 42]);
});

test("a window on either side gives the same picks as the whole league", () => {
  const near = BOTS.slice(21 - OPPONENT_WINDOW, 21 + OPPONENT_WINDOW);
  expect(everyPick(20.4, near)).toEqual(everyPick(20.4, BOTS));
});
