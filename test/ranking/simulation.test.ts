import { expect, test } from "vitest";
import { BASELINE, meanTau, OUR_LADDER, simulateDuels } from "./simulation";

const DUELS = 3000;
const SEEDS = [1, 2, 3, 4, 5];

test("a bot that wins 40% passes the gate at most 3% of the time, in at most 55 matches", () => {
  const { passRate, meanMatches } = simulateDuels(0.4, DUELS, 1);
  expect(passRate).toBeLessThanOrEqual(0.03);
  expect(meanMatches).toBeLessThanOrEqual(55);
});

test("a bot that wins 60% passes the gate at least 97% of the time, in at most 55 matches", () => {
  const { passRate, meanMatches } = simulateDuels(0.6, DUELS, 2);
  expect(passRate).toBeGreaterThanOrEqual(0.97);
  expect(meanMatches).toBeLessThanOrEqual(55);
});

test("60 matches order 200 bots as well as 110 do at OpenSkill's defaults", () => {
  expect(OUR_LADDER.matches).toBeLessThanOrEqual(60);
  expect(meanTau(OUR_LADDER, SEEDS)).toBeGreaterThanOrEqual(meanTau(BASELINE, SEEDS) - 0.01);
});
