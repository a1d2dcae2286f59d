import { at, type Point, type Scene } from "@/engine";
import { CAUSE_TEXTS, type Frame, type Move, type WellFrame } from "../frame";
import { NO_TILE, type Tiles } from "../tiles";
import { cellAt, siteOf } from "./layout";

const FIGURES = new Intl.NumberFormat("en");
const TURN_TEXTS = [
  "",
  "turned it once and ",
  "turned it twice and ",
  "turned it three times and ",
];

export function figure(value: number): string {
  return FIGURES.format(value);
}

export function describe({ frame, names }: Scene<Frame>): string {
  const { dealt, wells, target } = frame;
  if (!dealt) return `No piece has fallen yet. The target is ${rowCount(target)}.`;
  const reports = wells.map((well, seat) => `${at(names, seat)} ${report(well)}.`);
  return [`${dealt.letter} appeared at column ${dealt.column + 1}.`, ...reports].join(" ");
}

function report({ move, ending, rows, tiles }: WellFrame): string {
  const deeds = [move && moveText(move), ending && CAUSE_TEXTS[ending.cause]].filter(Boolean);
  return `${deeds.join(", and ")}: ${rowCount(rows)} cleared, stack height ${tiles.length}`;
}

function moveText({ piece, landing }: Move): string {
  const cleared = landing?.cleared.length ?? 0;
  const clearing = cleared > 0 ? `, filling ${rowCount(cleared)}` : "";
  return `${at(TURN_TEXTS, piece.turns)}dropped it at column ${piece.column + 1}${clearing}`;
}

function rowCount(rows: number): string {
  return rows === 1 ? "1 row" : `${figure(rows)} rows`;
}

export function inspect({ frame }: Scene<Frame>, point: Point): string[] {
  return frame.wells.flatMap(({ tiles }, seat) => {
    const cell = cellAt(siteOf(seat, frame.wells.length), point);
    return cell ? cellFacts(tiles, cell.column, cell.row) : [];
  });
}

function cellFacts(tiles: Tiles, column: number, row: number): string[] {
  const height = 1 + tiles.findLastIndex((line) => line[column] !== NO_TILE);
  const tile = tiles[row]?.[column] ?? NO_TILE;
  const emptiness = row < height ? "A hole" : "Empty";
  return [
    `Column ${column + 1}, row ${row + 1} from the floor`,
    tile === NO_TILE ? emptiness : `Part of piece ${tile}`,
    `Column height ${height}, stack height ${tiles.length}`,
  ];
}
