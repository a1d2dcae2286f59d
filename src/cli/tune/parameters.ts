import { at, quote } from "@/engine";
import type { Parameter } from "@/ranking";
import type { Variables } from "@/runner/jobs";
import { UsageError } from "../errors";
import { splitVariables } from "../local/bots";
import { checkNames, spellVariables } from "../local/variables";

/** Whole numbers up to this fit an `int` in every language. */
const LARGEST = 2_000_000_000;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const INTEGER = /^[+-]?\d+$/;

/** `own` are the variables that the bot was named with. One that is tuned gives its start. */
export function parseParameters(typed: readonly string[], own: Variables = {}): Parameter[] {
  const parameters = typed.map((text) => parseParameter(text, own));
  const names = parameters.map(({ name }) => name);
  checkNames([...names, ...Object.keys(own).filter((name) => !names.includes(name))]);
  return parameters;
}

function parseParameter(text: string, own: Variables): Parameter {
  const refusal = (reason: string): UsageError =>
    new UsageError(`--param ${quote(text)}: ${reason}`);
  const [, name, range = ""] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const words = range.split(":");
  if (name === undefined || words.length < 2 || words.length > 3) {
    throw refusal("write it as NAME=MIN:MAX or NAME=MIN:MAX:START.");
  }
  if (words.length === 2 && Object.hasOwn(own, name)) words.push(String(own[name]));
  const stray = words.find((word) => !NUMBER.test(word) || Math.abs(Number(word)) > LARGEST);
  if (stray !== undefined) {
    throw refusal(`${quote(stray)} is not a number from ${-LARGEST} to ${LARGEST}.`);
  }
  const isInteger = words.every((word) => INTEGER.test(word));
  const [min, max] = [Number(words[0]), Number(words[1])];
  if (min >= max) throw refusal("MIN must be below MAX.");
  const middle = isInteger
    ? Math.floor((min + max) / 2)
    : Number(((min + max) / 2).toPrecision(15));
  const start = Number(words[2] ?? middle);
  if (start < min || start > max) throw refusal(`the start, ${start}, is outside the range.`);
  return { name, min, max, start, isInteger };
}

/** By name, as `values` has them by place. */
export function settingOf(
  parameters: readonly Parameter[],
  values: readonly number[],
): Record<string, number> {
  return Object.fromEntries(parameters.map(({ name }, index) => [name, at(values, index)]));
}

export function variablesOf(setting: Record<string, number>): Variables {
  return Object.fromEntries(Object.entries(setting).map(([name, value]) => [name, `${value}`]));
}

/** How to name the bot with these variables on a command line. */
export function typedWith(typed: string, more: Variables): string {
  const { bare, variables } = splitVariables(typed);
  if (!bare.startsWith("cmd:")) return `${bare}@${spellVariables({ ...variables, ...more })}`;
  return bare.replace("cmd:", `cmd:export ${spellVariables(more, " ")}; `);
}
