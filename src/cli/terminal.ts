import { stripVTControlCharacters, styleText } from "node:util";

/** Control characters but for tabs and newlines, and the marks that reorder a line. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

/** Makes outside text safe to print: it can't move the cursor, set colours or retitle the window. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll("\r\n", "\n").replace(UNPRINTABLE, "\uFFFD");
}

type Style = "bold" | "dim" | "green" | "yellow";

/** Styles text for stdout, unless that is no terminal or `NO_COLOR` is set. */
export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function indented(text: string, margin = "  "): string {
  return text.replace(/^(?=.)/gm, margin);
}

/** "1 turn", "4,000 turns". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Prints a command's result, and remarks on it. Beside JSON, those go to stderr. */
export function printReport(result: string | object, remarks: readonly string[]): void {
  if (typeof result === "string") {
    console.log([result, ...remarks].join("\n\n"));
  } else {
    console.log(JSON.stringify(result));
    for (const remark of remarks) console.error(remark);
  }
}

/** Lines up rows in columns. Those whose indexes are given hold numbers, and keep to the right. */
export function table(rows: readonly string[][], numeric: readonly number[] = []): string {
  const widthOf = (cell = ""): number => stripVTControlCharacters(cell).length;
  const pad = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => widthOf(row[column])));
    const gap = " ".repeat(width - widthOf(cell));
    return numeric.includes(column) ? gap + cell : cell + gap;
  };
  return indented(rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n"));
}

/** Quotes text, where it needs it, for a command that is shown to be copied. */
export function shellWord(text: string): string {
  return /^[\w./:=+,@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
