import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { range, resolveOptions } from "@/engine";
import { hexFlood } from "..";
import { CELLS, cellAt, mirrorOf, ringsAround, rowsOf, START_CELLS } from "../grid";
import { LAYOUTS } from "./layouts";
import { parseLayout, wallsIn } from "./parse";

function drawing(walls) {
  return rowsOf(CELLS.map((cell) => (walls.includes(cell) ? "#" : ".")).join("")).join("\n");
}

function mirrored(...cells) {
  return drawing([...cells, ...cells.map(mirrorOf)]);
}

const CLEAN = mirrored(cellAt(0, 0), cellAt(5, 3));

test.each([...LAYOUTS])("%s meets every condition, and shuts in no free cell", (_name, drawn) => {
  const layout = parseLayout(drawn);
  expect(layout.ok).toBe(true);
  const walls = wallsIn(layout.value);
  const reached = ringsAround([START_CELLS[0]], (cell) => !walls.has(cell)).flat();
  expect(reached.length + walls.size).toBe(977);
});

test("# is a wall and . is a free cell, with the top row first", () => {
  const walls = [cellAt(0, 0), cellAt(5, 3), cellAt(40, 17), cellAt(46, 20)];
  expect([...wallsIn(CLEAN)]).toEqual(walls);
});

test.each([
  ["a final newline", `${CLEAN}\n`],
  ["CRLF", `${CLEAN}\n`.replaceAll("\n", "\r\n")],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["a byte order mark", `\uFEFF${CLEAN}`],
  ["trailing spaces and tabs", CLEAN.replaceAll("\n", " \t \n")],
  ["indented odd rows", CLEAN.replace(/^.{46}$/gm, " $&")],
  ["blank lines", `\n\n${CLEAN.replaceAll("\n", "\n  \n")}\n\n`],
  ["all of these", `\uFEFF\r\n${CLEAN.replaceAll("\n", " \r\n\r\n")}`],
])("a file saved with %s reads as the clean one does", (_habit, text) => {
  expect(parseLayout(text)).toEqual({ ok: true, value: CLEAN });
});

test.each([
  [
    "a wall without its mirror",
    drawing([cellAt(5, 3)]),
    "symmetric about the centre, but (5, 3) is a wall and its mirror (40, 17) is free",
  ],
  ["a wall on a start cell", mirrored(cellAt(0, 20)), "must be free, but (0, 20) is a wall"],
  ["a wall beside a start cell", mirrored(cellAt(0, 19)), "must be free, but (0, 19) is a wall"],
  ["a wall beside player 2 alone", drawing([cellAt(45, 0)]), "must be free, but (45, 0) is a wall"],
  [
    "walls that part the starts",
    mirrored(...range(47).map((x) => cellAt(x, 10))),
    "a path between the start cells, but the way from (0, 20) to (46, 0) ends at (46, ",
  ],
  ["another character", `\n${CLEAN.replace(".", "o")}`, 'cell (1, 0), on line 2, is "o"'],
  ["an invisible character", CLEAN.replace(".", "\u200b"), 'on line 1, is "\\u200b"'],
  ["no rows", " \n", "The number of rows here is 0."],
  ["a row too many", `${CLEAN}\n...`, "The number of rows here is 22."],
  ["a long odd row", `\n${CLEAN.replace("\n", "\n.")}`, "Row 1, on line 3, has 47 instead of 46."],
  ["a short even row", CLEAN.slice(1), "Row 0, on line 1, has 46 instead of 47."],
  ["too much text", CLEAN.padEnd(65_537), "at most 65536 characters"],
])("a layout with %s is refused, with the condition and the place", (_fault, text, message) => {
  expect(parseLayout(text)).toEqual({ ok: false, message: expect.stringContaining(message) });
});

test("one gap in a wall is path enough", () => {
  expect(parseLayout(mirrored(...range(23).map((x) => cellAt(x, 10)))).ok).toBe(true);
});

test.each([
  ["a layout's name", "rapids", "rapids"],
  ["a file, and its value is then the layout itself", "mine.txt", CLEAN],
])("the option walls takes %s", (_what, typed, walls) => {
  const options = resolveOptions(hexFlood.options, {}, [["walls", typed]], () => `${CLEAN}\r\n`);
  expect(options).toEqual({ ok: true, value: { walls } });
});

test("the layouts are those that stored replays of rules version 1 were played on", () => {
  const layouts = [...LAYOUTS].map(([name, drawn]) => [
    name,
    [...wallsIn(parseLayout(drawn).value)],
  ]);
  expect(hash("sha256", JSON.stringify(layouts)).slice(0, 16)).toBe("82f239d70b9373c6");
});
