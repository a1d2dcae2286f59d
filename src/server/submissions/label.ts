// A label is the name and the note that a player gives a version, to tell it from their others.
import { Refusal } from "../refusal";

export interface Label {
  name: string | null;
  note: string | null;
}

export const NO_LABEL: Label = { name: null, note: null };

/** In characters, once trimmed. */
export const LABEL_LIMITS = { name: 60, note: 500 } as const;

const FORBIDDEN = {
  // It stands in a line among other text, which it must not break or reorder.
  name: {
    pattern: /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u,
    rule: "is one line, with no control characters",
  },
  note: {
    pattern: /(?![\t\n])[\p{Cc}\p{Cs}]/u,
    rule: "has no control characters but tabs and line breaks",
  },
};

/** The parts that are given, as they are stored. A blank one becomes null. */
export function cleanLabel({ name, note }: Partial<Label>): Partial<Label> {
  return {
    ...(name !== undefined && { name: cleanPart("name", name ?? "") }),
    ...(note !== undefined && { note: cleanPart("note", note ?? "") }),
  };
}

function cleanPart(part: keyof Label, given: string): string | null {
  const refusal = (reason: string): Refusal =>
    new Refusal("invalid", `A version's ${part} ${reason}.`);
  const longest = LABEL_LIMITS[part];
  const limit = `has at most ${longest} characters`;
  const trimmed = given.trim();
  // A request may hold megabytes, which are not worth counting. A character is at most two units.
  if (trimmed.length > 2 * longest) throw refusal(limit);
  const text = trimmed.replace(/\r\n?/g, "\n");
  const { length } = [...text];
  if (length > longest) throw refusal(`${limit}, not ${length}`);
  const { pattern, rule } = FORBIDDEN[part];
  const code = pattern.exec(text)?.[0].charCodeAt(0).toString(16).toUpperCase();
  if (code) throw refusal(`${rule}. This one has U+${code.padStart(4, "0")}`);
  return text || null;
}
