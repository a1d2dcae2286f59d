import { expect, test } from "vitest";
import { testMine } from "../fixtures/mine";

test("the first input has the size, the scores, 15 rows, the counts and ten robots", () => {
  const row = Array(30).fill("? 0").join(" ");
  const robots = [4, 0, 10, 8, 6, 4, 0, 10, 8, 6].map((y, id) => `${id} ${+(id > 4)} 0 ${y} -1`);
  const lines = ["30 15", "0 0", ...Array(15).fill(row), "10 0 0", ...robots];
  expect(testMine().input(0)).toBe(`${lines.join("\n")}\n`);
});

test("later inputs start with the scores, the reader's first", () => {
  const mine = testMine().robot(5, 0, 0, "ore");
  mine.play();
  expect([mine.input(0).split("\n")[0], mine.input(1).split("\n")[0]]).toEqual(["0 1", "1 0"]);
});

test.each([
  ["a radar shows ore 4 away", 0, [5, 9], "2 0"],
  ["a radar does not reach 5 away", 0, [6, 9], "? 0"],
  ["a radar shows 0 where there is no ore, even in the base", 0, [0, 7], "0 0"],
  ["a radar shows the opponent nothing", 1, [5, 9], "? 0"],
])("%s", (_rule, seat, [x, y], pair) => {
  const mine = testMine().ore(5, 9, 2).ore(6, 9, 2).item("radar", 0, 3, 7);
  expect(mine.pairAt(seat, x, y)).toBe(pair);
});

test("both players see a new hole, and a radar's owner sees the ore fall", () => {
  const mine = testMine().ore(5, 5, 3).item("radar", 0, 6, 6).robot(5, 4, 5);
  mine.play({ 5: "DIG 5 5" });
  expect([mine.pairAt(0, 5, 5), mine.pairAt(1, 5, 5)]).toEqual(["2 1", "? 1"]);
});

test("a lost radar hides only the cells that no other radar reaches", () => {
  const mine = testMine().item("radar", 0, 5, 5).item("radar", 0, 9, 5).robot(5, 5, 5);
  mine.play({ 5: "DIG 5 5" });
  expect([mine.pairAt(0, 4, 6), mine.pairAt(0, 6, 6)]).toEqual(["? 0", "0 0"]);
});

test("robots are listed by id for both readers, and only the reader's show their cargo", () => {
  const mine = testMine().robot(0, 3, 3, "trap").robot(5, 4, 4, "ore").robot(6, 5, 5, "radar");
  const lines = (seat) => [0, 5, 6].map((id) => mine.lines(seat)[17 + id]);
  expect(lines(0)).toEqual(["0 0 3 3 3", "5 1 4 4 -1", "6 1 5 5 -1"]);
  expect(lines(1)).toEqual(["0 1 3 3 -1", "5 0 4 4 4", "6 0 5 5 2"]);
});

test("a destroyed robot is at -1 -1, and its owner still sees its cargo", () => {
  const mine = testMine().robot(0, 3, 3, "ore").destroy(0);
  expect([mine.lines(0)[17], mine.lines(1)[17]]).toEqual(["0 0 -1 -1 4", "0 1 -1 -1 -1"]);
});

test("only the reader's items are counted and listed, radars before traps", () => {
  const mine = testMine().item("trap", 0, 2, 3).item("radar", 0, 4, 5).item("trap", 1, 6, 7);
  expect(mine.lines(0)[16]).toBe("12 0 0");
  expect(mine.itemLines(0)).toEqual(["11 2 4 5 2", "10 3 2 3 3"]);
  expect(mine.itemLines(1)).toEqual(["12 3 6 7 3"]);
});

test("items are listed in table order, not in the order that they were buried", () => {
  const mine = testMine();
  for (const place of ["5 3", "9 7", "5 11", "2 7", "13 3"]) {
    mine.item("radar", 0, ...place.split(" ").map(Number));
  }
  const places = mine.itemLines(0).map((line) => line.split(" ").slice(2, 4).join(" "));
  expect(places).toEqual(["2 7", "5 11", "13 3", "5 3", "9 7"]);
});
