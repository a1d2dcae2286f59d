import { expect, test } from "vitest";
import { simulateDuels } from "./simulation";

const DUELS = 3000;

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
