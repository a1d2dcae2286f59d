import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";

const DETECTION: chardet.DetectOptions = {
  // A few accented names are too little to tell one code page from another.
  includeEncodings: ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"],
  // A file's only accent may be on its last line.
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/** Text has no NUL, and few of the other control characters that no keyboard types. */
const MOST_CONTROL_SHARE = 0.05;
const SAMPLE_LENGTH = 4096;
const LF = 10;
const CR = 13;

/**
 * The text of a file as any common editor saves it, or undefined if the file is binary. A file that
 * is not Unicode is read in `codePage`.
 */
export function decodeText(bytes: Uint8Array, codePage = "windows-1252"): string | undefined {
  // `cleanText` judges what is binary. The detector says so of code that holds a colour code, too.
  const found = chardet.detect(bytes, DETECTION).encoding ?? "utf-8";
  const label = found === "Windows-1252" ? codePage : found.replace("utf-16-", "utf-16");
  return cleanText(legacyHookDecode(bytes, label));
}

/** The text with no byte order mark and `\n` ending each line, or undefined if it is not text. */
export function cleanText(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\t\n\v\f\r]/gu)?.length ?? 0;
  if (text.includes("\0") || controls > 1 + sample.length * MOST_CONTROL_SHARE) return undefined;
  return withUnixLineEnds(text.replace(/^\uFEFF+/, ""));
}

/** Works on bytes, since `replace` takes seconds and hundreds of megabytes for a file of CRs. */
function withUnixLineEnds(text: string): string {
  if (!text.includes("\r")) return text;
  const bytes = Buffer.from(text);
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0;
    const next = bytes[index + 1];
    // `\r\r\n` is one line end that was converted twice.
    const leadsToLf = next === LF || (next === CR && bytes[index + 2] === LF);
    if (byte !== CR) bytes[length++] = byte;
    else if (!leadsToLf) bytes[length++] = LF;
  }
  return bytes.toString("utf8", 0, length);
}
