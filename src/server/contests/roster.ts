import { type Parsed, quote } from "@/engine";
import { cleanName, nameKey } from "../accounts/names";
import { Refusal } from "../refusal";
import { findHeader, type Header, isReferenceHeader, likeness } from "./roster-header";
import { filledCells, inRow, possibleSheets, rowFault, type Sheet, type SheetRow } from "./sheet";

/** A player to enrol. `row` is the number that a spreadsheet shows beside them. */
export interface RosterRow {
  row: number;
  name: string;
  reference: string | null;
  /** In lower case. It may be the reference too. */
  email?: string;
  /** As the file has it. Only a contest of teams reads it. */
  team?: string;
}

export const MAX_ROSTER_BYTES = 1024 * 1024;
const MOST_PLAYERS = 2000;
const LONGEST_REFERENCE = 200;

const ADD_A_HEADER = 'Put a header above the players, with "Name" over their names.';

/** "Total", "Total: 25" and "25 students", but not a team called "Total Recall". */
const SUMMARY_WORD =
  "(grand |sub-?)?total(e?s)?|totaux|sum|count|average|summe|gesamt|anzahl|effectif|moyenne|notes?|source";
const PEOPLE = "students|pupils|players|rows|élèves|étudiants|alumnos|alunos|schüler";
const SUMMARY = new RegExp(
  `^(${SUMMARY_WORD})( (${PEOPLE}))?( ?[:=(]| \\d|$)|^\\d+ (${PEOPLE})|^(exported|generated|printed) |^[-=_*]{3,}$`,
  "i",
);

/** What a spreadsheet makes of a long number, and of a formula that fails. */
const ROUNDED_NUMBER = /^\d[.,]\d+E\+\d+$/;
const FORMULA_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;

/** The players in a CSV file as any spreadsheet saves it, or the first thing to mend in it. */
export function readRoster(bytes: Uint8Array): Parsed<RosterRow[]> {
  try {
    return { ok: true, value: playersIn(bytes) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, message: error.message };
    throw error;
  }
}

function playersIn(bytes: Uint8Array): RosterRow[] {
  if (bytes.length > MAX_ROSTER_BYTES) throw new Refusal("invalid", "A roster is at most 1 MB.");
  const sheets = possibleSheets(bytes);
  const { header, rows } = headedTable(sheets) ?? plainList(sheets);
  if (rows.length === 0) throw new Refusal("invalid", "There are no players in this file.");
  const extra = rows[MOST_PLAYERS];
  if (extra) throw rowFault(extra.row, "A roster has at most 2,000 players.");
  refuseNotes(rows, header);
  const players = rows.map((row) => playerIn(row, header));
  refuseDuplicates(players);
  return players;
}

type Table = { header: Header; rows: SheetRow[] };

/** The right separator is the one that shows the best header. */
function headedTable(sheets: Sheet[]): Table | undefined {
  const [best] = sheets
    .flatMap((sheet) => {
      const header = findHeader(sheet.rows);
      return header ? [{ ...sheet, header }] : [];
    })
    .toSorted((a, b) => likeness(b.header) - likeness(a.header) || width(b) - width(a));
  if (!best) return undefined;
  if (best.fault) throw best.fault;
  const { header } = best;
  // Lists that were pasted together repeat their header.
  const isHeader = ({ cells }: SheetRow): boolean => cells.join() === header.cells.join();
  return { header, rows: best.rows.filter((row) => row.row > header.row && !isHeader(row)) };
}

/** With no header, only a single column is sure to be the names. */
function plainList(sheets: Sheet[]): Table {
  const nameless = sheets.flatMap(({ rows }) => rows.slice(0, 1)).find(isReferenceHeader);
  if (nameless) {
    const advice = 'Add one, with "Name" over it. Names are public, and references are not.';
    throw rowFault(nameless.row, `This header has no name column. ${advice}`);
  }
  const wide = sheets.flatMap(({ rows }) => rows).find((row) => filledCells(row).length > 1);
  if (wide) throw rowFault(wide.row, `It is not clear which cell is the name. ${ADD_A_HEADER}`);
  const [sheet] = sheets.toSorted((a, b) => width(b) - width(a));
  if (sheet?.fault) throw sheet.fault;
  const rows = (sheet?.rows ?? []).map((row) => ({ ...row, cells: filledCells(row) }));
  const [first, second] = rows;
  if (first && second && second.row > first.row + 1 && !isDoubleSpaced(rows)) {
    throw rowFault(first.row, `${quote(first.cells.join())} may be a title. ${ADD_A_HEADER}`);
  }
  return { header: { row: 0, cells: [""], nameColumns: [0], referenceColumns: [] }, rows };
}

function width({ rows, header }: Sheet & { header?: Header }): number {
  return (header ?? rows[0])?.cells.length ?? 0;
}

function isDoubleSpaced(rows: SheetRow[]): boolean {
  return rows.length > 2 && rows.every(({ row }, index) => rows[index - 1]?.row !== row - 1);
}

function refuseNotes(rows: SheetRow[], header: Header): void {
  const shown = (row: SheetRow): string => quote(filledCells(row).join(" "));
  const summary = rows.find((row) => isSummary(row, header));
  if (summary) {
    throw rowFault(summary.row, `${shown(summary)} looks like a total or a note. Delete the row.`);
  }
  const stray = strayLastRow(rows);
  if (stray) {
    const advice = "Delete the row, or if it is a player, the empty row above it.";
    throw rowFault(stray.row, `${shown(stray)} looks like a note. ${advice}`);
  }
}

/** The name is judged whole, since Sum and Count are last names too. */
function isSummary({ cells }: SheetRow, { nameColumns }: Header): boolean {
  const name = nameColumns.flatMap((at) => cells[at] || []).join(" ");
  const label = cells.slice(0, Math.min(...nameColumns)).find((cell) => cell !== "");
  return SUMMARY.test(name) || SUMMARY.test(label ?? "");
}

/** A lone cell that stands apart under the table. */
function strayLastRow(rows: SheetRow[]): SheetRow | undefined {
  const start = rows.findLastIndex(({ row }, index) => rows[index - 1]?.row !== row - 1);
  const [above, below] = [rows.slice(0, start), rows.slice(start)];
  const isLone = (row: SheetRow): boolean => filledCells(row).length === 1;
  if (above.length === 0 || !below.every(isLone)) return undefined;
  const differs = !above.some(isLone) || (below.length === 1 && !isDoubleSpaced(rows));
  return differs ? below[0] : undefined;
}

function playerIn({ row, cells }: SheetRow, header: Header): RosterRow {
  if (cells.slice(header.cells.length).some((cell) => cell !== "")) {
    throw rowFault(
      row,
      "It has more cells than the header. Put quotes around a name with a comma.",
    );
  }
  const cellsAt = (columns: number[]): string[] => columns.flatMap((at) => cells[at] || []);
  const cellAt = (column = -1): string | undefined => cells[column] || undefined;
  const nameParts = cellsAt(header.nameColumns);
  const [reference = null] = cellsAt(header.referenceColumns);
  const failed = [...nameParts, reference ?? ""].find((cell) => FORMULA_ERROR.test(cell));
  if (failed) throw rowFault(row, `${quote(failed)} is the error of a formula.`);
  if (reference) checkReference(row, reference);
  const email = [cellAt(header.emailColumn), reference].find(isAddress)?.toLowerCase();
  const name = inRow(row, () => cleanName(joinName(nameParts)));
  return { row, name, reference, email, team: cellAt(header.teamColumn) };
}

function isAddress(cell?: string | null): boolean {
  return /^[^\s@]{1,64}@[^\s@]{1,255}$/.test(cell ?? "");
}

/** A "Name" beside a "First name" or a "Last name" may hold the whole name already. */
function joinName([first = "", last = ""]: string[]): string {
  if (last.startsWith(`${first} `)) return last;
  return first.endsWith(` ${last}`) ? first : `${first} ${last}`;
}

function checkReference(row: number, reference: string): void {
  if ([...reference].length > LONGEST_REFERENCE) {
    throw rowFault(row, `An id or e-mail address has at most ${LONGEST_REFERENCE} characters.`);
  }
  if (ROUNDED_NUMBER.test(reference)) {
    throw rowFault(row, `The id ${quote(reference)} was rounded. Format its column as text.`);
  }
}

function refuseDuplicates(players: RosterRow[]): void {
  const byName = new Map<string, RosterRow>();
  for (const player of players) {
    const earlier = byName.get(nameKey(player.name));
    if (earlier) {
      const advice =
        earlier.team === player.team
          ? "Make the names differ."
          : "Nobody can be in a second team, and namesakes need names that differ.";
      throw rowFault(player.row, `${quote(player.name)} is also in row ${earlier.row}. ${advice}`);
    }
    byName.set(nameKey(player.name), player);
  }
}
