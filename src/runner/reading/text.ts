import { isUtf8 } from "node:buffer";

/** Text has no NUL, and few of the other control characters that no keyboard types. */
const MOST_CONTROL_SHARE = 0.05;
const UTF16_SAMPLE_BYTES = 4096;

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
  const controls = text.length - text.replace(/[^\P{Cc}\t\n\v\f\r]+/gu, "").length;
  if (text.includes("\0") || controls > 1 + text.length * MOST_CONTROL_SHARE) return undefined;
  // `\r\r\n` is one line end that was converted twice.
  return text.replace(/^\uFEFF+/, "").replace(/\r{1,2}\n|\r/g, "\n");
}

/** Without a byte order mark, UTF-16 shows in ASCII: every second byte is zero. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, UTF16_SAMPLE_BYTES);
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
