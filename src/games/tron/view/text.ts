import { at, clamp, maxBy, range, type TerminalSize } from "@/engine";
import type { Frame } from "../frame";
import { cellAt, FREE, type Grid, positionOf, SIDE, TRAIL, WALL } from "../grid";
import { gridOf } from "./survey";

/** From the terminal's 256 colours, by what is on a cell: nothing, a wall, and each seat's trail. */
const COLOURS = [16, 245, 39, 214];
const RESET = "\u001b[0m";
/** The frame around the board takes a character on each side. */
const BORDER = 2;

interface Glyph {
  character: string;
  /** The parameters of an ANSI colour sequence. A space needs none. */
  style?: string;
  isHead?: boolean;
}

/** A way to show a block of dots in one character. */
interface Typeface {
  dotsAcross: number;
  dotsDown: number;
  /** Takes what is on each dot, row by row. */
  glyphOf(dots: number[]): Glyph;
}

const BLANK: Glyph = { character: " " };

const HALF_BLOCKS: Typeface = {
  dotsAcross: 1,
  dotsDown: 2,
  glyphOf([upper = FREE, lower = FREE]) {
    if (upper === FREE) return lower === FREE ? BLANK : { character: "▄", style: ink(lower) };
    if (upper === lower) return { character: "█", style: ink(upper) };
    const paper = lower === FREE ? "" : `;48;5;${at(COLOURS, lower)}`;
    return { character: "▀", style: ink(upper) + paper };
  },
};

const EMPTY_BRAILLE = 0x2800;
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

const BRAILLE: Typeface = {
  dotsAcross: 2,
  dotsDown: 4,
  glyphOf(dots) {
    const filled = dots.filter((dot) => dot !== FREE);
    // A character has one colour: that of the trail with the most dots in it, if there is a trail.
    const shown = maxBy(filled, (dot) =>
      dot === WALL ? 0 : filled.filter((other) => other === dot).length,
    );
    if (shown === undefined) return BLANK;
    const bits = BRAILLE_BITS.reduce(
      (all, bit, index) => (dots[index] === FREE ? all : all | bit),
      0,
    );
    return { character: String.fromCodePoint(EMPTY_BRAILLE + bits), style: ink(shown) };
  },
};

/**
 * The board in half blocks if they fit, or else in braille. On a terminal too small even for that,
 * some dots stand for more than one cell. Each cycle is its seat's number, or an X once it crashes.
 */
export function drawText(frame: Frame, size: TerminalSize): string {
  const typeface = dotsThatFit(HALF_BLOCKS, size) === SIDE ? HALF_BLOCKS : BRAILLE;
  const { dotsAcross, dotsDown } = typeface;
  const side = dotsThatFit(typeface, size);
  const dotOf = (coordinate: number): number => Math.floor((coordinate * side) / SIDE);
  const glyphs = typeset(shrink(gridOf(frame), side, dotOf), typeface);

  for (const [seat, { trail, crash }] of frame.cycles.entries()) {
    const { row, column } = positionOf(trail.cell);
    const line = at(glyphs, Math.floor(dotOf(row) / dotsDown));
    const head = { character: crash ? "X" : `${seat + 1}`, style: `1;7;${ink(TRAIL + seat)}` };
    placeHead(line, Math.floor(dotOf(column) / dotsAcross), head);
  }
  const rule = "─".repeat(side / dotsAcross);
  return [`┌${rule}┐`, ...glyphs.map((line) => `│${paint(line)}│`), `└${rule}┘`].join("\n");
}

/** The side of the largest square of dots that fills whole characters, up to a dot a cell. */
function dotsThatFit({ dotsAcross, dotsDown }: Typeface, { columns, rows }: TerminalSize): number {
  const fitting = Math.min((columns - BORDER) * dotsAcross, (rows - BORDER) * dotsDown);
  return clamp(fitting - (fitting % dotsDown), dotsDown, SIDE);
}

/** Where cells share a dot, a trail shows before a wall, and a wall before nothing. */
function shrink(grid: Grid, side: number, dotOf: (coordinate: number) => number): number[][] {
  const dots = range(side).map(() => new Array<number>(side).fill(FREE));
  for (let row = 0; row < SIDE; row++) {
    const line = at(dots, dotOf(row));
    for (let column = 0; column < SIDE; column++) {
      line[dotOf(column)] = Math.max(at(line, dotOf(column)), at(grid, cellAt(row, column)));
    }
  }
  return dots;
}

function typeset(dots: number[][], { dotsAcross, dotsDown, glyphOf }: Typeface): Glyph[][] {
  return range(dots.length / dotsDown).map((line) => {
    const rows = dots.slice(line * dotsDown, (line + 1) * dotsDown);
    return range(dots.length / dotsAcross).map((place) =>
      glyphOf(rows.flatMap((row) => row.slice(place * dotsAcross, (place + 1) * dotsAcross))),
    );
  });
}

/** Cycles that share a character stand side by side, so that neither hides the other. */
function placeHead(line: Glyph[], place: number, head: Glyph): void {
  const beside = place + 1 < line.length ? place + 1 : place - 1;
  line[at(line, place).isHead ? beside : place] = { ...head, isHead: true };
}

function ink(content: number): string {
  return `38;5;${at(COLOURS, content)}`;
}

/** Names a style only where it changes, which keeps a frame small enough for a slow connection. */
function paint(line: readonly Glyph[]): string {
  let text = "";
  let current: string | undefined;
  for (const { character, style } of line) {
    if (style !== current) text += style ? `\u001b[0;${style}m` : RESET;
    current = style;
    text += character;
  }
  return current ? text + RESET : text;
}
