import { Refusal } from "./refusal";

const FORBIDDEN = {
  // It stands in a line among other text, which it must not break or reorder.
  line: {
    pattern: /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u,
    rule: "is one line, with no control characters",
  },
  lines: {
    pattern: /(?![\t\n])[\p{Cc}\p{Cs}]/u,
    rule: "has no control characters but tabs and line breaks",
  },
};

interface TextRule {
  /** How a refusal's sentence starts. */
  subject: string;
  shape: keyof typeof FORBIDDEN;
  /** In characters, once trimmed. */
  longest: number;
}

/** Text that someone has written, as it is stored. */
export function cleanText(given: string, { subject, shape, longest }: TextRule): string {
  const refusal = (reason: string): Refusal => new Refusal("invalid", `${subject} ${reason}.`);
  const limit = `has at most ${longest.toLocaleString("en")} characters`;
  const trimmed = given.trim();
  // A request may hold megabytes, which are not worth counting. A character is at most two units.
  if (trimmed.length > 2 * longest) throw refusal(limit);
  const text = trimmed.replace(/\r\n?/g, "\n");
  const { length } = [...text];
  if (length > longest) throw refusal(`${limit}, not ${length.toLocaleString("en")}`);
  const { pattern, rule } = FORBIDDEN[shape];
  const code = pattern.exec(text)?.[0].charCodeAt(0).toString(16).toUpperCase();
  if (code) throw refusal(`${rule}. This one has U+${code.padStart(4, "0")}`);
  return text;
}
