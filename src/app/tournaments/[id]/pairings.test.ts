import { expect, test } from "vitest";
import { currentRound, sidesByEntrant } from "./pairings";

const unplayed = { wins: 0, draws: 0, losses: 0, isDecided: false, winner: null };
const bye = (first: number) => ({ ...unplayed, first, second: null, isDecided: true });
const rounds = [
  [{ first: 0, second: 1, wins: 1, draws: 0, losses: 3, isDecided: true, winner: 1 }, bye(2)],
  [{ ...unplayed, first: 0, second: 2, draws: 1 }, bye(1)],
  [{ ...unplayed, first: 1, second: 2 }, bye(0)],
];

test("each entrant sees a pairing's score from their own side", () => {
  const told = sidesByEntrant({ rounds }, 3).map((sides) =>
    sides.map(({ outcome, wins, losses, opponent }) => `${outcome} ${wins}-${losses} ${opponent}`),
  );
  expect(told).toEqual([
    ["lost 1-3 1", "playing 0-0 2", "bye 0-0 null"],
    ["won 3-1 0", "bye 0-0 null", "waiting 0-0 2"],
    ["bye 0-0 null", "playing 0-0 0", "waiting 0-0 1"],
  ]);
});

test("the current round is the first that is undecided, or else the last", () => {
  expect(currentRound({ rounds })).toBe(1);
  expect(currentRound({ rounds: rounds.slice(0, 1) })).toBe(0);
});
