import { displayMessage } from "@/engine";
import type { Order } from "../frame";

interface Command {
  order: Order;
  message: string;
}

// Not `\s`, which would also accept a no-break space or a carriage return.
const BLANKS = "[ \\t\\v\\f]+";
const AIMED = `(MOVE|DIG|INTERACT)${BLANKS}(-?\\d+)${BLANKS}(-?\\d+)`;
const REQUEST = `REQUEST${BLANKS}(RADAR|TRAP)`;
const COMMAND = new RegExp(`^(?:WAIT|${AIMED}|${REQUEST})(?:${BLANKS}(.*))?$`, "is");

/** Reads one robot's line. Gives nothing if the line is not a command. */
export function parseCommand(line: string): Command | undefined {
  const match = COMMAND.exec(line);
  if (!match) return undefined;
  const [, verb, x, y, item, text] = match;
  const message = text ? displayMessage(text) : "";
  if (item) {
    const order: Order = { kind: "request", item: /radar/i.test(item) ? "radar" : "trap" };
    return { order, message };
  }
  if (!verb) return { order: { kind: "wait" }, message };
  const target = { x: Number(x), y: Number(y) };
  if (!fits32Bits(target.x) || !fits32Bits(target.y)) return undefined;
  return { order: { kind: /move/i.test(verb) ? "move" : "dig", target }, message };
}

function fits32Bits(value: number): boolean {
  return (value | 0) === value;
}

/** Slips that people make, with the fix for each. The first that fits a bad line is given. */
const SLIPS: readonly [RegExp, string][] = [
  [/^\s+(WAIT|MOVE|DIG|INTERACT|REQUEST)\b/i, "Remove the space before the command."],
  [/^(WAIT|MOVE|DIG|INTERACT|REQUEST)\b.*[^\S \t\v\f]/is, "Separate the words with plain spaces."],
  [/^WAIT\S/i, "Write WAIT alone, or put a space between it and a message."],
  [/^REQUEST/i, "Write REQUEST RADAR or REQUEST TRAP, with a space before any message."],
  [/^(RADAR|TRAP)\b/i, "Ask for an item with REQUEST, and bury it with DIG."],
  [/^(MOVE|DIG|INTERACT)-?\d/i, "Put a space after the command."],
  [/^(MOVE|DIG|INTERACT)\s+(\S+\s+)?-?\d+\.\d/i, "Coordinates are whole numbers: round them."],
  [/^(MOVE|DIG|INTERACT)\b.*[,()[\]]/i, "Write x and y with no commas or brackets: DIG 7 3."],
  [/^(MOVE|DIG|INTERACT)(\s+\S+)?\s*$/i, "Give both coordinates, x and then y: DIG 7 3."],
  [/^(MOVE|DIG|INTERACT)\s+-?\d+\s+-?\d+(\s|$)/i, "A coordinate must fit a signed 32-bit integer."],
  [/^(MOVE|DIG|INTERACT)\s/i, "Write x and y in plain digits, with a space before any message."],
];

/** The likely fix for a line that is not a command, unless it looks nothing like one. */
export function likelyFix(line: string): string | undefined {
  return SLIPS.find(([slip]) => slip.test(line))?.[1];
}
