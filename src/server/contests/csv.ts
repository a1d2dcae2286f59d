import { type Options, stringify } from "csv-stringify/sync";

export type CsvRow = Record<string, string | number | null>;

export interface Download {
  fileName: string;
  mediaType: string;
  text: string;
}

/**
 * The byte order mark makes a spreadsheet read accents rightly. A cell that would be taken for a
 * formula gets an apostrophe before it; numbers, the negative ones too, stay numbers.
 */
export const CSV_OPTIONS: Options = {
  bom: true,
  quoted_string: true,
  record_delimiter: "windows",
  cast: { string: (text) => (/^[\s]*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text) },
};

export function toCsv(columns: string[], rows: CsvRow[]): string {
  return stringify(rows, { ...CSV_OPTIONS, columns, header: true });
}
