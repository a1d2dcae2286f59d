import { expect, test } from "vitest";
import { LEAGUES, leagueRules, range, resolveOptions } from "@/engine";
import { isOnBoard, positionOf, STEPS } from "../grid";
import { tron } from "../index";
import { start } from "./setup";

const board = (seed, walls) =>
  start({ league: "bronze", seed: `${seed}`, options: { walls }, seats: 2 });
const startsOf = ({ cycles }) => cycles.map(({ trail }) => trail.cell);

test.each([0, 1, 500, 5000])(
  "two starts and exactly %i walls lie on distinct cells of the board",
  (count) => {
    for (const state of range(10).map((seed) => board(seed, count))) {
      const cells = [...startsOf(state), ...state.walls];
      expect(state.walls).toHaveLength(count);
      expect(new Set(cells).size).toBe(count + 2);
      expect(cells.map(positionOf).every(isOnBoard)).toBe(true);
    }
  },
);

test("a seed fixes the board, and other seeds give other starts", () => {
  expect(board(1, 500)).toEqual(board(1, 500));
  expect(new Set(range(20).map((seed) => `${startsOf(board(seed, 0))}`)).size).toBe(20);
});

test("walls are orthogonal streaks of about 22 cells, and not specks", () => {
  const boards = range(20).map((seed) => board(seed, 500).walls);
  const streakStarts = boards.flatMap((walls) =>
    walls.filter(
      (wall, index) => !STEPS.some((step) => walls.slice(0, index).includes(wall + step)),
    ),
  );
  const meanLength = (20 * 500) / streakStarts.length;
  expect(meanLength).toBeGreaterThan(19);
  expect(meanLength).toBeLessThan(25);
});

test("the lowest league has no walls, and all others have 500", () => {
  expect(LEAGUES.map((league) => leagueRules(tron, league).options.walls)).toEqual([
    0, 500, 500, 500, 500, 500,
  ]);
});

test("the option walls goes from 0 to 5,000", () => {
  const isAccepted = (text) => resolveOptions(tron.options, {}, [["walls", text]]).ok;
  expect(["-1", "0", "5000", "5001"].map(isAccepted)).toEqual([false, true, true, false]);
});
