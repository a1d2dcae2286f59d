import { at, type Parsed, quote } from "@/engine";
import {
  CELLS,
  type Cell,
  cellName,
  HEIGHT,
  mirrorOf,
  neighboursOf,
  ringsAround,
  rowLength,
  START_CELLS,
  WIDTH,
} from "../grid";

/** A clean layout is under 1,000 characters. The rest is room for any amount of padding. */
const MOST_CHARACTERS = 65_536;
const SHAPE = `A layout has ${HEIGHT} rows: even ones of ${WIDTH} characters, from row 0 at the top, and odd ones of ${WIDTH - 1}.`;

/** A row of a layout, and the line of the file that it stands on. */
interface Row {
  text: string;
  line: number;
}

/** Checks a drawing of walls, and gives it back clean: its rows alone, joined by `\n`. */
export function parseLayout(text: string): Parsed<string> {
  if (text.length > MOST_CHARACTERS) {
    return { ok: false, message: `A wall file holds at most ${MOST_CHARACTERS} characters.` };
  }
  // `trim` also drops a byte order mark.
  const rows = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trim(), line: index + 1 }))
    .filter((row) => row.text !== "");
  const layout = rows.map((row) => row.text).join("\n");
  const message = strayCharacter(rows) ?? wrongShape(rows) ?? brokenCondition(wallsIn(layout));
  return message ? { ok: false, message } : { ok: true, value: layout };
}

/** The wall cells of a clean layout. */
export function wallsIn(layout: string): Set<Cell> {
  const characters = layout.replaceAll("\n", "");
  return new Set(CELLS.filter((cell) => characters[cell] === "#"));
}

function strayCharacter(rows: readonly Row[]): string | undefined {
  for (const [y, { text, line }] of rows.entries()) {
    const stray = /[^#.]/u.exec(text);
    if (!stray) continue;
    const found = `cell (${stray.index}, ${y}), on line ${line}, is ${quote(stray[0])}`;
    return `Each cell must be "#" for a wall or "." for a free cell, but ${found}.`;
  }
  return undefined;
}

function wrongShape(rows: readonly Row[]): string | undefined {
  if (rows.length !== HEIGHT) return `${SHAPE} The number of rows here is ${rows.length}.`;
  const y = rows.findIndex(({ text }, index) => text.length !== rowLength(index));
  if (y < 0) return undefined;
  const { text, line } = at(rows, y);
  return `${SHAPE} Row ${y}, on line ${line}, has ${text.length} instead of ${rowLength(y)}.`;
}

function brokenCondition(walls: ReadonlySet<Cell>): string | undefined {
  return blockedStart(walls) ?? asymmetry(walls) ?? missingPath(walls);
}

function blockedStart(walls: ReadonlySet<Cell>): string | undefined {
  const corners = START_CELLS.flatMap((cell) => [cell, ...neighboursOf(cell)]);
  const blocked = corners.find((cell) => walls.has(cell));
  if (blocked === undefined) return undefined;
  return `The start cells and their neighbours must be free, but ${cellName(blocked)} is a wall.`;
}

function asymmetry(walls: ReadonlySet<Cell>): string | undefined {
  const lone = [...walls].find((cell) => !walls.has(mirrorOf(cell)));
  if (lone === undefined) return undefined;
  const found = `${cellName(lone)} is a wall and its mirror ${cellName(mirrorOf(lone))} is free`;
  return `The walls must be symmetric about the centre, but ${found}.`;
}

function missingPath(walls: ReadonlySet<Cell>): string | undefined {
  const [from, to] = [at(START_CELLS, 0), at(START_CELLS, 1)];
  const rings = ringsAround([from], (cell) => !walls.has(cell));
  if (rings.flat().includes(to)) return undefined;
  const furthest = at(at(rings, rings.length - 1), 0);
  const found = `the way from ${cellName(from)} to ${cellName(to)} ends at ${cellName(furthest)}`;
  return `The walls must leave a path between the start cells, but ${found}.`;
}
