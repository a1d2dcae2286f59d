import { isUtf8 } from "node:buffer";

/** Text has no NUL, and few of the other control characters that no keyboard types. */
const MOST_CONTROL_SHARE = 0.05;
const CONTROL = /(?![\t\n\v\f\r])\p{Cc}/gu;
const UTF16_SAMPLE_BYTES = 4096;

/** The text of a file as any common editor saves it, or undefined if the file is binary. */
export function decodeText(bytes: Uint8Array): string | undefined {
  return cleanText(decode(bytes));
}

/** The text with no byte order mark and `\n` ending each line, or undefined if it is not text. */
export function cleanText(text: string): string | undefined {
  const controls = text.match(CONTROL)?.length ?? 0;
  if (text.includes("\0") || controls > 1 + text.length * MOST_CONTROL_SHARE) return undefined;
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

function decode(bytes: Uint8Array): string {
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1, and loses € and ’.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Without a byte order mark, UTF-16 shows in ASCII: every second byte is zero. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, UTF16_SAMPLE_BYTES);
  const isOftenZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 8;
  if (isOftenZero(1)) return "utf-16le";
  return isOftenZero(0) ? "utf-16be" : undefined;
}
