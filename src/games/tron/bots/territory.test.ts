import { expect, test } from "vitest";
import { range } from "@/engine";
import { cell, stateWith } from "../fixtures/matches";
import { territoryLead } from "./territory";

const fence = range(100).map((column) => `10 ${column}`);

test.each([
  ["cycles that mirror each other are level", "0 50", "99 50", [], 0],
  ["the nearer cycle gets a row", "2 50", "99 50", [], 200],
  ["the opponent gets a row that is tied", "1 50", "99 50", [], 0],
  ["cycles that are cut off compare their rooms", "0 50", "99 50", fence, 1000 - 8900],
])("%s", (_rule, own, opponent, walls, lead) => {
  const { grid } = stateWith([own, opponent], walls);
  expect(territoryLead(grid, cell(own), cell(opponent))).toBe(lead);
});
