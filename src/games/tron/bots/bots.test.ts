import { expect, test } from "vitest";
import { playThrough, range } from "@/engine";
import { botFrom, playStrategies } from "../fixtures/matches";
import { exitsOf } from "../grid";
import { tron } from "../index";
import { gridOf, surveyOf } from "../view/survey";
import { bull, eagle, fox, greyhound, queen, spider, wolf } from "./line-up";
import { coward, dummy, hunter, roomSeeker, wallHugger, wanderer } from "./simple";

function firstMove(strategy, own, opponent, walls = []) {
  return botFrom(strategy)([own, opponent, `${walls.length} 0`, ...walls].join("\n"))[0];
}

test("dummy takes the first free neighbour of right, down, left and up", () => {
  const order = ["5 6", "6 5", "5 4", "4 5"];
  const moves = range(4).map((blocked) =>
    firstMove(dummy, "5 5", "50 50", order.slice(0, blocked)),
  );
  expect(moves).toEqual(order);
});

test("cazador takes the free neighbour nearest the opponent", () => {
  expect(firstMove(hunter, "5 5", "0 5")).toBe("4 5");
  expect(firstMove(hunter, "5 5", "0 0", ["4 5"])).toBe("5 4");
});

test("cobarde takes the free neighbour farthest from the opponent", () => {
  expect(firstMove(coward, "5 5", "0 0", ["5 6"])).toBe("6 5");
});

test.each([
  ["cazador", hunter, ["5 6", "6 5"]],
  ["cobarde", coward, ["4 5", "5 4"]],
])("%s breaks ties at random", (_name, strategy, tied) => {
  const moves = range(20).map((column) => firstMove(strategy, "5 5", `50 ${50 + column}`));
  expect(new Set(moves)).toEqual(new Set(tied));
});

test("random choices follow from the start lines, so a match repeats", async () => {
  expect(await playStrategies([hunter, coward])).toEqual(await playStrategies([hunter, coward]));
});

test("a wall hugger enters a pocket that a room seeker passes by", () => {
  const pocket = ["1 0", "1 1", "1 2"];
  expect(firstMove(wallHugger, "0 3", "50 50", pocket)).toBe("0 2");
  expect(firstMove(roomSeeker, "0 3", "50 50", pocket)).not.toBe("0 2");
});

test("galgo heads straight for the opponent, where toro takes the way round a wall", () => {
  const wall = range(60).map((column) => `52 ${column}`);
  expect(firstMove(greyhound, "50 50", "60 50", [...wall, "51 51"])).toBe("51 50");
  expect(firstMove(bull, "50 50", "60 50", [...wall, "51 51"])).toBe("50 51");
});

test("galgo aims at where the opponent was two moves ago", () => {
  const bot = botFrom(greyhound);
  const inputs = ["50 50\n46 51\n0 0", "46 52", "46 53"];
  const moves = inputs.flatMap((input) => bot(input));
  expect(moves).toEqual(["49 50", "48 50", "47 50"]);
});

test("lobezno charges from afar, and claims territory within four steps", () => {
  expect(firstMove(wolf, "2 3", "0 0")).toBe("2 2");
  expect(firstMove(bull, "2 2", "0 0")).toBe("2 1");
  expect(firstMove(wolf, "2 2", "0 0")).toBe("2 3");
});

test("zorro follows the wall until the opponent is within 25 steps", () => {
  expect(firstMove(fox, "0 50", "26 50")).toBe("0 51");
  expect(firstMove(fox, "0 50", "25 50")).toBe("1 50");
});

test("tarantula makes for the middle while the opponent is far away", () => {
  expect(firstMove(spider, "50 80", "0 99")).toBe("50 79");
});

test("reina leaves the wall to claim territory", () => {
  expect(firstMove(queen, "0 50", "99 50")).toBe("1 50");
});

test.each([
  ["reina", queen],
  ["aguila", eagle],
])("%s keeps out of a head-on collision", (_name, strategy) => {
  expect(firstMove(strategy, "50 49", "50 51")).not.toBe("50 50");
});

test("aguila passes by a blind alley that points at the opponent", () => {
  const alley = [...range(8).flatMap((row) => [`${row + 1} 49`, `${row + 1} 51`]), "9 50"];
  expect(["0 49", "0 51"]).toContain(firstMove(eagle, "0 50", "99 50", alley));
  expect(firstMove(eagle, "0 50", "99 50")).toBe("1 50");
});

test("once cut off, reina fills at least 95% of its room", async () => {
  const { frames, events, outcome } = playThrough(tron, await playStrategies([queen, queen]));
  const cut = frames[events[0].turn];
  const room = Math.min(...surveyOf(cut).territories);
  expect(room).toBeGreaterThan(500);
  expect((Math.min(...outcome.scores) - cut.turn) / room).toBeGreaterThan(0.95);
});

test.each([
  ["mosca", wanderer],
  ["dummy", dummy],
  ["cazador", hunter],
  ["cobarde", coward],
  ["caracol", wallHugger],
  ["hiedra", roomSeeker],
  ["galgo", greyhound],
  ["toro", bull],
  ["lobezno", wolf],
  ["zorro", fox],
  ["tarantula", spider],
  ["reina", queen],
  ["aguila", eagle],
])("%s picks a free cell while there is one, and never faults", async (_name, strategy) => {
  for (const walls of [1500, 5000]) {
    const replay = await playStrategies([strategy, strategy], { seed: "2", options: { walls } });
    const { frames, outcome } = playThrough(tron, replay);
    const crashed = frames.at(-1).cycles.filter(({ crash }) => crash && crash.cause !== "headOn");
    expect(crashed.flatMap(({ trail }) => exitsOf(gridOf(frames.at(-2)), trail.cell))).toEqual([]);
    expect(outcome.faults).toEqual([null, null]);
  }
});
