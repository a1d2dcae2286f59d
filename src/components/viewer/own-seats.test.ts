import { expect, test } from "vitest";
import { ownSeatsIn } from "./own-seats";

const mine = (version) => ({ player: { id: 1 }, version });
const rival = { player: { id: 2 }, version: 9 };

test.each([
  ["a rival's seat is never mine", [rival, mine(1)], [2, 1], [1]],
  ["a match between others has none", [rival], [1], []],
  ["of my two, the loser comes first", [mine(1), mine(2)], [1, 2], [1, 0]],
  ["even if it is the older", [mine(2), mine(1)], [1, 2], [1, 0]],
  ["after a draw, the newer does", [mine(1), mine(2)], [1, 1], [1, 0]],
])("%s", (_rule, seats, ranks, expected) => {
  expect(ownSeatsIn({ seats, outcome: { ranks } }, 1)).toEqual(expected);
});
