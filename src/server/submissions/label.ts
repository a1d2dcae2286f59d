// A label is the name and the note that a player gives a version, to tell it from their others.
import { cleanText } from "../plain-text";

export interface Label {
  name: string | null;
  note: string | null;
}

export const NO_LABEL: Label = { name: null, note: null };

/** In characters, once trimmed. */
export const LABEL_LIMITS = { name: 60, note: 500 } as const;

/** The parts that are given, as they are stored. A blank one becomes null. */
export function cleanLabel({ name, note }: Partial<Label>): Partial<Label> {
  return {
    ...(name !== undefined && { name: cleanPart("name", name ?? "") }),
    ...(note !== undefined && { note: cleanPart("note", note ?? "") }),
  };
}

function cleanPart(part: keyof Label, given: string): string | null {
  const shape = part === "name" ? "line" : "lines";
  return (
    cleanText(given, { subject: `A version's ${part}`, shape, longest: LABEL_LIMITS[part] }) || null
  );
}
