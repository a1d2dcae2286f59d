import { at, type Fault, faultOnTurn, invalidAnswer, type Prompt, type Reply } from "@/engine";
import { formatCell, type Position } from "../grid";
import type { State } from "./state";

export function prompts({ turn, cycles, walls }: State): Prompt[] {
  const heads = cycles.map(({ trail }) => formatCell(trail.cell));
  return heads.map((own, seat) => {
    const opponent = at(heads, 1 - seat);
    const lines =
      turn === 0 ? [own, opponent, `${walls.length} 0`, ...walls.map(formatCell)] : [opponent];
    return { seat, input: `${lines.join("\n")}\n`, answerLines: 1 };
  });
}

export type Answer = { target: Position; fault: null } | { target: null; fault: Fault };

const TWO_INTEGERS = /^[ \t]*([+-]?\d+)[ \t]+([+-]?\d+)[ \t]*$/;

const LIKELY_SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^(up|down|left|right)$/i, "Name the cell that you move to, not the direction."],
  [/^[([]?-?\d+, ?-?\d+[)\]]?$/, "Print the two numbers with only a space between them."],
  [/^-?\d+(\.\d+)? -?\d+(\.\d+)?$/, "Print whole numbers, with no decimal point."],
  [/^-?\d+$/, "Print the row and the column on one line, with a space between them."],
  [/^-?\d+ -?\d+ /, "Print nothing after the column."],
];

export function readAnswer(reply: Reply | null | undefined, turn: number): Answer {
  if (reply?.fault) return { target: null, fault: faultOnTurn(turn, reply.fault) };
  const received = reply?.lines[0] ?? "";
  const numbers = TWO_INTEGERS.exec(received);
  if (numbers) {
    return { target: { row: Number(numbers[1]), column: Number(numbers[2]) }, fault: null };
  }
  const expected = 'the row and column of a cell, such as "10 24"';
  const fix = LIKELY_SLIPS.find(([slip]) => slip.test(received.trim()))?.[1];
  return { target: null, fault: invalidAnswer({ turn, expected, received, fix }) };
}
