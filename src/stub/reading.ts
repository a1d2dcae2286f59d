// The two ways to read input. A dialect takes the one that is usual in its language.
import { at } from "@/engine";
import type { Code, Reading } from "./dialect";
import type { ValueType, Variable } from "./syntax";

/** For a language that reads a whole line, and splits it into a list named `words`. */
interface Splitting {
  /** An expression for the next line. */
  line: string;
  /** The same without spaces around it, where they would keep a number from being read. */
  trimmedLine?: string;
  /** A statement that sets `words` from the next line. */
  split: string;
  word?(index: string): string;
  /** An expression for the words from this one on, with their spaces. */
  wordsFrom(index: number): string;
  /** How to make a value of each type from text, unless the text will do. */
  convert: Partial<Record<ValueType, (text: string) => string>>;
  declare(variable: Variable, value: string): string;
  /** One statement for a line of numbers of one type, if the language has a neat one. */
  readNumbers?(names: string, type: ValueType): string;
}

function isNumber({ type }: Variable): boolean {
  return type === "int" || type === "long" || type === "float";
}

function namesOf(variables: Variable[]): string {
  return variables.map(({ name }) => name).join(", ");
}

export function bySplitting(language: Splitting): Reading {
  const { line, trimmedLine = line, split, word = (index) => `words[${index}]` } = language;
  const declare = (variable: Variable, text: string): string =>
    language.declare(variable, language.convert[variable.type]?.(text) ?? text);
  return {
    read(variables) {
      const first = at(variables, 0);
      if (first.type === "string") return [declare(first, line)];
      if (isNumber(first) && variables.length === 1) return [declare(first, trimmedLine)];
      const areAlike = isNumber(first) && variables.every(({ type }) => type === first.type);
      if (areAlike && language.readNumbers) {
        return [language.readNumbers(namesOf(variables), first.type)];
      }
      const textOf = ({ type }: Variable, index: number): string =>
        type === "string" ? language.wordsFrom(index) : word(String(index));
      return [split, ...variables.map((each, index) => declare(each, textOf(each, index)))];
    },
    readAlong(variables, counter, repeat) {
      const first = variables.length === 1 ? counter : `${variables.length} * ${counter}`;
      const textOf = (index: number): string => word(index === 0 ? first : `${first} + ${index}`);
      return [split, ...repeat(variables.map((each, index) => declare(each, textOf(index))))];
    },
  };
}

/** The declaration of `words` for the top of a program, unless no line is split. */
export function wordsIfUsed(body: Code, ...declaration: Code): Code {
  const splits = (line: string | Code): boolean =>
    typeof line === "string" ? line.startsWith("words = ") : line.some(splits);
  return splits(body) ? [...declaration, ""] : [];
}

/** For a language that scans values from a stream, and so must be told where a line ends. */
interface Scanning {
  /** Declares and reads values that have no spaces in them. */
  scan(variables: Variable[]): Code;
  /** A statement that passes over one space, if a space comes next. */
  skipSpace: string;
  /** Declares a string, and reads the rest of the line into it, with the line's end. */
  readRest(variable: Variable): Code;
  /** A statement that passes over the rest of the line. */
  endLine: string;
}

export function byScanning({ scan, skipSpace, readRest, endLine }: Scanning): Reading {
  return {
    read(variables) {
      const last = at(variables, variables.length - 1);
      if (last.type !== "string") return [...scan(variables), endLine];
      const before = variables.length > 1 ? [...scan(variables.slice(0, -1)), skipSpace] : [];
      return [...before, ...readRest(last)];
    },
    readAlong: (variables, _counter, repeat) => [...repeat(scan(variables)), endLine],
  };
}

/** Each type with its variables, for a language that declares several in one statement. */
export function byType(
  variables: Variable[],
  types: Record<ValueType, string>,
  spell = ({ name }: Variable): string => name,
): [type: string, list: string][] {
  return [...new Set(variables.map(({ type }) => types[type]))].map((type) => {
    const alike = variables.filter((each) => types[each.type] === type);
    return [type, alike.map(spell).join(", ")];
  });
}
