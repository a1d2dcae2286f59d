import { stripVTControlCharacters } from "node:util";

/** Control characters but for tabs and newlines, and the marks that reorder a line. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

/** Makes outside text safe to print: it can't move the cursor, set colours or retitle the window. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll("\r\n", "\n").replace(UNPRINTABLE, "\uFFFD");
}
