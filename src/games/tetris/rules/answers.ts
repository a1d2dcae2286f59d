import { type Fault, faultOnTurn, invalidAnswer, type Reply } from "@/engine";
import { COMMANDS, type Command } from "../steering";

type Answer = { ok: true; commands: Command[] } | { ok: false; fault: Fault };

const EXPECTED = "shift_left, shift_right or rotate";

/** Mistakes that the first unknown word gives away. The first that matches is the advice. */
const LIKELY_FIXES: readonly (readonly [RegExp, string])[] = [
  [/^(shift_left|shift_right|rotate){2,}$/, "Put a space between commands."],
  [/^(shift_left|shift_right|rotate)$/i, "Write commands in lower case."],
  [/^\W*(shift_left|shift_right|rotate)\W/, "Separate commands with spaces, and nothing else."],
  [/^(shift|move|left|right)/i, "To move one column, write shift_left or shift_right."],
  [/^(rot|turn)/i, "Write rotate once for each clockwise quarter turn."],
  [/^((hard_?)?drop|down|wait)$/i, "The piece drops by itself when your line ends."],
];

export function readAnswer(reply: Reply | null | undefined, turn: number): Answer {
  if (reply?.fault) return { ok: false, fault: faultOnTurn(turn, reply.fault) };
  const words = (reply?.lines[0] ?? "").split(" ");
  const received = words.find((word) => word !== "" && !isCommand(word));
  if (received === undefined) return { ok: true, commands: words.filter(isCommand) };
  const fix = LIKELY_FIXES.find(([mistake]) => mistake.test(received))?.[1];
  return { ok: false, fault: invalidAnswer({ turn, expected: EXPECTED, received, fix }) };
}

function isCommand(word: string): word is Command {
  return COMMANDS.some((command) => command === word);
}
