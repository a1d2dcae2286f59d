import { expect, test } from "vitest";
import { playMatch, resolveOptions } from "@/engine";
import { playScripted } from "../../../test/support/scripted";
import { tetris } from ".";
import { answerer } from "./bots/play";
import * as strategies from "./bots/strategies";

const STRATEGIES = new Map(Object.entries(strategies));

function houseBot(name) {
  const answer = answerer(STRATEGIES.get(name));
  return (input) => [answer(input.trim())];
}

test.each([
  ["wood-2", 100, 500],
  ["wood-1", 100, 2000],
  ["bronze", 1000, 10_000],
  ["silver", 1000, 10_000],
  ["gold", 1000, 10_000],
])("%s asks for %i rows in %i ms and 64 MB", (league, rows, matchMs) => {
  const { options, limits } = tetris.leagues[league];
  expect(options).toEqual({ rows });
  expect(limits).toEqual({ matchMs, startIsFree: true, memoryMb: 64 });
});

test("the only limit on a move is what is left of the budget, on top of the time to start", async () => {
  const limits = [];
  const ask = async ({ limitMs }) => {
    limits.push(limitMs);
    return { ms: 30, lines: [""] };
  };
  await playMatch(tetris, { league: "wood-2", seed: "1" }, [{ ask, startMs: 100 }]);
  expect(limits.slice(0, 5)).toEqual([600, 570, 540, 510, 480]);
});

test("the first gate is ten solo games, each passed only by reaching the target", () => {
  const { kind, games, isPassed } = tetris.leagues["wood-2"].gate;
  expect([kind, games]).toEqual(["trial", 10]);
  expect(isPassed({ scores: [100], verdicts: ["OK"] })).toBe(true);
  expect(isPassed({ scores: [98], verdicts: ["OK"] })).toBe(false);
});

test("a target out of range is refused with the range", () => {
  expect(resolveOptions(tetris.options, {}, [["rows", "0"]]).message).toMatch(/from 1 to 10000/);
});

test.each(tetris.houseBots)(
  "$name reads the input of both levels, and clears rows",
  async ({ name }) => {
    for (const league of ["wood-2", "wood-1"]) {
      const { result } = await playScripted(tetris, [houseBot(name)], { league });
      expect(result.faults).toEqual([null]);
      expect(result.scores[0]).toBeGreaterThan(1);
    }
  },
);
