/**
 * Facts about a match, by key. Any text may be a key, so look one up with `Object.hasOwn` unless the
 * object came from `valuesFrom`.
 */
export type Values = Record<string, number | string>;

/** For what a bot reports, and for a map. docs/bots.md lists these too. */
export const VALUE_LIMITS = { keys: 100, keyLength: 64, textLength: 200 };

const DECIMAL = /^[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(e[+-]?\d+)?$/i;
/** As many as a program needs in order to print any double. */
const DOUBLE_DIGITS = 17;
const MOST_PRINTABLE_DIGITS = 100;

/** With no prototype, so that `constructor` and `__proto__` are keys like any other. */
export function valuesFrom(entries: Iterable<readonly [string, number | string]>): Values {
  return Object.setPrototypeOf(Object.fromEntries(entries), null);
}

/** A decimal number as a number, unless that would lose digits. Anything else stays text. */
export function parseValue(text: string): number | string {
  const [isDecimal, whole = "", fraction = "", exponent] = DECIMAL.exec(text) ?? [];
  const number = Number(text);
  if (!isDecimal || !Number.isFinite(number)) return text;
  if (!exponent && Math.abs(number) > Number.MAX_SAFE_INTEGER) return text;
  const digits = (whole + fraction).replace(/^0+|0+$/g, "");
  if (number === 0) return digits === "" ? 0 : text;
  return digits.length <= DOUBLE_DIGITS || hasDigits(number, digits) ? number : text;
}

/** A double may be printed with more digits than it needs, as by `%.30f`. */
function hasDigits(number: number, digits: string): boolean {
  if (digits.length > MOST_PRINTABLE_DIGITS) return false;
  return number.toExponential(digits.length - 1).replace(/[-.]|e.*/g, "") === digits;
}

/** Reads `key = value`. The value may hold further equals signs. */
export function parsePair(text: string): [string, number | string] | undefined {
  const equals = text.indexOf("=");
  const key = text.slice(0, Math.max(equals, 0)).trim();
  return key === "" ? undefined : [key, parseValue(text.slice(equals + 1).trim())];
}

/** The limit on length that a pair breaks, to follow the word "has". */
export function excessOf([key, value]: readonly [string, number | string]): string | undefined {
  const { keyLength, textLength } = VALUE_LIMITS;
  if (key.length > keyLength) return `a key of over ${keyLength} characters`;
  if (String(value).length > textLength) return `a value of over ${textLength} characters`;
  return undefined;
}
