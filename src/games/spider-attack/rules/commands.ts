import { displayMessage, type Point, type RulesLeague } from "@/engine";
import { RULE_SETS, type Spell } from "../constants";
import type { Action } from "../frame";
import { WAIT } from "./state";

interface Command {
  action: Action;
  message: string;
}

interface Form {
  spell?: Spell;
  /** How the statement writes it. */
  usage: string;
  pattern: RegExp;
  toAction(numbers: number[]): Action;
}

/** In a usage, each upper-case word stands for itself and each lower-case one for a number. */
function form(usage: string, toAction: Form["toAction"], spell?: Spell): Form {
  // Not `\s`, which would also take a no-break space or a carriage return.
  const blanks = "[ \\t\\v\\f]+";
  const tokens = usage.replace(/[a-z]+/g, "(-?\\d+)").replaceAll(" ", blanks);
  return { spell, usage, toAction, pattern: new RegExp(`^${tokens}(?:${blanks}(.*))?$`, "s") };
}

function pointOf([x = 0, y = 0]: number[]): Point {
  return { x, y };
}

const FORMS: readonly Form[] = [
  form("WAIT", () => WAIT),
  form("MOVE x y", (point) => ({ kind: "MOVE", towards: pointOf(point) })),
  form("SPELL WIND x y", (point) => ({ kind: "WIND", towards: pointOf(point) }), "WIND"),
  form("SPELL SHIELD id", ([target = 0]) => ({ kind: "SHIELD", target }), "SHIELD"),
  form(
    "SPELL CONTROL id x y",
    ([target = 0, ...point]) => ({ kind: "CONTROL", target, towards: pointOf(point) }),
    "CONTROL",
  ),
];

function formsIn(league: RulesLeague): Form[] {
  return FORMS.filter(({ spell }) => !spell || RULE_SETS[league].spells.includes(spell));
}

export function usagesIn(league: RulesLeague): string[] {
  return formsIn(league).map(({ usage }) => usage);
}

/** Reads one hero's line. Gives nothing if the line is not one of the league's commands. */
export function parseCommand(line: string, league: RulesLeague): Command | undefined {
  for (const { pattern, toAction } of formsIn(league)) {
    const match = pattern.exec(line);
    if (!match) continue;
    const numbers = match.slice(1, -1).map(Number);
    if (numbers.some((number) => (number | 0) !== number)) return undefined;
    return { action: toAction(numbers), message: displayMessage(match.at(-1) ?? "") };
  }
  return undefined;
}
