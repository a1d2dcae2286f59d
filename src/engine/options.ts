import { type Parsed, quote, unknownChoice } from "./parsed";

/** A match's settings, whole: they never point to a file or to a league's default. */
export type Options = Readonly<Record<string, number | string | boolean>>;

interface OptionBase {
  description: string;
  /** A letter that `botladder play` accepts as a flag for this option. */
  shortFlag?: string;
}

export interface IntegerOption extends OptionBase {
  kind: "integer";
  min: number;
  max: number;
}

export interface ChoiceOption extends OptionBase {
  kind: "choice";
  choices: readonly string[];
  /** Lets a file stand in for a choice: turns its text into the option's value. */
  parseFile?(text: string): Parsed<string>;
}

export type OptionSpec = IntegerOption | ChoiceOption;

/** Gives the text of the named file, or undefined if there is no such file. */
export type ReadFile = (name: string) => string | undefined;

/** Applies what a person typed, as names and texts, over a league's defaults. */
export function resolveOptions(
  specs: Readonly<Record<string, OptionSpec>>,
  defaults: Options,
  given: Iterable<readonly [string, string]>,
  readFile?: ReadFile,
): Parsed<Options> {
  const options = { ...defaults };
  for (const [name, text] of given) {
    const spec = Object.hasOwn(specs, name) ? specs[name] : undefined;
    if (!spec) return { ok: false, message: unknownChoice("option", name, Object.keys(specs)) };
    const parsed =
      spec.kind === "integer"
        ? parseInteger(name, spec, text)
        : parseChoice(name, spec, text, readFile);
    if (!parsed.ok) return parsed;
    options[name] = parsed.value;
  }
  return { ok: true, value: options };
}

function parseInteger(name: string, { min, max }: IntegerOption, text: string): Parsed<number> {
  const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return { ok: true, value };
  return {
    ok: false,
    message: `Option ${name} is a whole number from ${min} to ${max}, not ${quote(text)}.`,
  };
}

function parseChoice(
  name: string,
  spec: ChoiceOption,
  text: string,
  readFile?: ReadFile,
): Parsed<string> {
  if (spec.choices.includes(text)) return { ok: true, value: text };
  const unknown = unknownChoice(`value for ${name}:`, text, spec.choices);
  if (!spec.parseFile || !readFile) return { ok: false, message: unknown };
  const contents = readFile(text);
  if (contents === undefined)
    return { ok: false, message: `${unknown} Or give the path of a file that exists.` };
  const parsed = spec.parseFile(contents);
  return parsed.ok ? parsed : { ok: false, message: `${text}: ${parsed.message}` };
}
