import { isUtf8 } from "node:buffer";

/** Text has no NUL, and few of the other control characters that no keyboard types. */
const MOST_CONTROL_SHARE = 0.05;
const SAMPLE_LENGTH = 4096;
const LF = 10;
const CR = 13;

/**
 * The text of a file as any common editor saves it, or undefined if the file is binary. A file that
 * is not Unicode is read in the encoding that it declares, or else as Windows-1252.
 */
export function decodeText(bytes: Uint8Array, declared?: string): string | undefined {
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? "utf-8" : legacyEncoding(declared));
  // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1, and loses € and ’.
  const decoder = new TextDecoder(encoding);
  return cleanText(decoder.decode(bytes, { stream: true }) + decoder.decode());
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

/** Without a byte order mark, UTF-16 shows in ASCII: every second byte is zero. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= sample.length / 8) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function legacyEncoding(declared = ""): string {
  try {
    const { encoding } = new TextDecoder(declared);
    return encoding.startsWith("utf-") ? "windows-1252" : encoding;
  } catch {
    return "windows-1252";
  }
}
