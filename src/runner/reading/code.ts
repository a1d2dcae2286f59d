import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { languageOf } from "../languages";
import type { LanguageId } from "../source";
import { BadSource } from "./bad-source";
import { decodeText } from "./text";

/** Python's `# coding: latin-1`, which counts on the first two lines only. */
const CODING_LINE = /^((?:[^\n]*\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*)([-\w.]+)/;
const CODING_LINE_REACH = 1024;

/** The text of a file of code, or undefined if the file is binary. */
export function decodeCode(bytes: Uint8Array): string | undefined {
  return decodeText(bytes, declaredCodePage(bytes));
}

function declaredCodePage(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, CODING_LINE_REACH)).toString("latin1");
  const name = normalizeEncoding(CODING_LINE.exec(start)?.[2] ?? "");
  return name && !name.startsWith("utf-") ? name : undefined;
}

/** Code as it is stored: UTF-8, on the lines where its author sees it. */
export function encodeCode(language: LanguageId, text: string): Uint8Array {
  // It would go on believing a coding line that is no longer true.
  return Buffer.from(
    languageOf(language).hasCodingLine ? text.replace(CODING_LINE, "$1utf-8") : text,
  );
}

/** Refuses what can't be a program. `subject` starts the sentence that says why. */
export function requireCode(subject: string, text: string | undefined): string {
  if (text === undefined) throw new BadSource(`${subject} is binary, not source code.`);
  if (text.trim() === "") throw new BadSource(`${subject} is empty.`);
  if (text.startsWith("{\\rtf")) {
    throw new BadSource(`${subject} is in Rich Text Format. Save it as plain text.`);
  }
  return text;
}
