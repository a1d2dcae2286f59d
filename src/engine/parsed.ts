/** What came of reading outside text: a value, or a message for the person who wrote the text. */
export type Parsed<Value> = { ok: true; value: Value } | { ok: false; message: string };

const LONGEST_QUOTE = 80;

/** Shows outside text in a message: cut short, and with invisible characters spelled out. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(shown).replace(
    /(?! )[\p{Cc}\p{Cf}\p{Z}]/gu,
    (character) => `\\u${(character.codePointAt(0) ?? 0).toString(16).padStart(4, "0")}`,
  );
}

export function unknownChoice(what: string, given: string, valid: readonly string[]): string {
  const advice = valid.length > 0 ? `Choose from: ${valid.join(", ")}.` : "There are none.";
  return `Unknown ${what} ${quote(given)}. ${advice}`;
}

/** "2, 3 and 4". */
export function listed(items: Iterable<string | number>): string {
  return new Intl.ListFormat("en-GB").format([...items].map(String));
}
