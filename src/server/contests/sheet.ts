import { CsvError, parse } from "csv-parse/sync";
import { decodeText } from "@/runner/reading/text";
import { Refusal } from "../refusal";

/** A row that has something in it, with the number that a spreadsheet shows beside it. */
export type SheetRow = { row: number; cells: string[] };

/** The rows as one separator splits them, as far as the first that can't be read. */
export type Sheet = { rows: SheetRow[]; fault?: Refusal };

/** The rarest in names comes first, so that a single column of `Lovelace, Ada` stays whole. */
const SEPARATORS = ["\t", ";", ",", "|"];
const SEPARATOR_LINE = /^"?sep=(.)"?[\t;, ]*\n/i;
const CODE_FENCE = /^```\w*$/gm;

/** The parser is slow on rows of uneven length, and a megabyte can hold a million of them. */
const MOST_LINES = 10_000;
const LONGEST_LINE = 20_000;

/** How zipped workbooks (.xlsx, .ods, .numbers) and the older .xls begin. */
const WORKBOOK_SIGNATURES = ["504b0304", "d0cf11e0"];

/** A CSV file does not say what separates its cells, so this gives each way to read it. */
export function possibleSheets(bytes: Uint8Array): Sheet[] {
  const text = withoutEmptyEnd(textOf(bytes).replace(CODE_FENCE, ""));
  checkSize(text);
  const [line, declared] = SEPARATOR_LINE.exec(text) ?? [];
  // A spreadsheet does not show this line, so it does not count as a row.
  if (line && declared) return [split(text.slice(line.length), declared)];
  const present = SEPARATORS.filter((separator) => text.includes(separator));
  return [...new Set(["\t", ...present])].map((separator) => split(text, separator));
}

export function filledCells({ cells }: SheetRow): string[] {
  return cells.filter((cell) => cell !== "");
}

export function rowFault(row: number, cause: string): Refusal {
  return new Refusal("invalid", `Row ${row}: ${cause}`);
}

/** Does one row's work, and puts the row's number before any refusal. */
export function inRow<Result>(row: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? rowFault(row, error.message) : error;
  }
}

function textOf(bytes: Uint8Array): string {
  if (WORKBOOK_SIGNATURES.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) {
    throw new Refusal("invalid", "This is a workbook, such as an .xlsx file. Save it as CSV.");
  }
  const text = decodeText(bytes);
  if (text === undefined) throw new Refusal("invalid", "This file is not text. Save it as CSV.");
  return text;
}

function checkSize(text: string): void {
  const lines = text.split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES) {
    throw new Refusal("invalid", "The file has more than 10,000 lines.");
  }
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw new Refusal("invalid", `Line ${long + 1} has more than 20,000 characters.`);
}

/** A spreadsheet saves every row that was ever formatted, so there can be very many. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s;,|]/.test(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function split(text: string, delimiter: string): Sheet {
  const rows: SheetRow[] = [];
  let row = 0;
  const keep = (record: string[]): null => {
    row++;
    const cells = record.map(cleanCell);
    if (cells.some((cell) => cell !== "")) rows.push({ row, cells });
    return null;
  };
  try {
    parse(withoutPaddingAroundQuotes(text, delimiter), {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      on_record: keep,
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return {
      rows,
      fault: rowFault(row + 1, 'A cell opens with a quote (") that is never closed.'),
    };
  }
}

/** The parser's own `trim` refuses a nickname in quotes at the start of a cell. */
function withoutPaddingAroundQuotes(text: string, delimiter: string): string {
  const isEdge = (character = "\n"): boolean => character === "\n" || character === delimiter;
  return text.replace(/[ \u00a0]+/g, (spaces: string, start: number) => {
    const [before, after] = [text[start - 1], text[start + spaces.length]];
    return (isEdge(before) && after === '"') || (before === '"' && isEdge(after)) ? "" : spaces;
  });
}

/** Also undoes the two ways to keep a cell as text in a spreadsheet: `'=1+1` and `="007"`. */
function cleanCell(cell: string): string {
  return cell
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^'(?=[=+\-@])|^="(.*)"$/, "$1");
}
