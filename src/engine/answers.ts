import { quote } from "./parsed";
import type { Fault } from "./rules";

const LONGEST_MESSAGE = 48;
const NOT_SHOWN = /[^\t\v\f\p{L}\p{M}\p{N}\p{P}\p{Z}\p{Cf}]/gu;

/** A bot's message as a replay shows it. Like CodinGame's, it drops symbols and cuts long text. */
export function displayMessage(text: string): string {
  const shown = text.replace(NOT_SHOWN, "");
  return shown.length > LONGEST_MESSAGE ? `${shown.slice(0, LONGEST_MESSAGE - 2)}...` : shown;
}

export interface BadAnswer {
  turn: number;
  /** What the rules wanted, to follow the word "Expected". */
  expected: string;
  received: string;
  /** The likely fix, as a sentence. Without one, the line is taken for stray debug output. */
  fix?: string;
}

const DEBUG_OUTPUT_FIX = "If that line is for debugging, print it to stderr instead of stdout.";
const EMPTY_LINE_FIX = "Look for a print with nothing in it, or one that adds a second newline.";

/** The `invalid` fault, worded alike in every game. */
export function invalidAnswer({ turn, expected, received, fix }: BadAnswer): Fault {
  const isEmpty = received === "";
  const came = isEmpty ? "an empty line" : quote(received);
  const advice = fix ?? (isEmpty ? EMPTY_LINE_FIX : DEBUG_OUTPUT_FIX);
  return { kind: "invalid", turn, detail: `Expected ${expected}, but got ${came}. ${advice}` };
}
