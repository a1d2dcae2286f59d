import type { Variable } from "./syntax";

/** Lines of a program. A list within the list is indented. */
export type Code = (string | Code)[];

/** How a language takes in a line. The variables have the names that the starter gives them. */
export interface Reading {
  read(variables: Variable[]): Code;
  /** Reads the variables on each pass of a loop, all from one line. `repeat` writes that loop. */
  readAlong(variables: Variable[], counter: string, repeat: (body: Code) => Code): Code;
}

/** All that differs between the starters of two languages. */
export interface Dialect extends Reading {
  indent: string;
  naming: "camelCase" | "snake_case";
  /** Whether all names are declared in one list, where case does not tell two apart, as in Pascal. */
  declaresUpFront?: boolean;
  /** The keywords in small letters, and the names that the starter needs, with spaces between. */
  reserved: string;
  /** What must come before even a comment. */
  opening?: Code;
  /** One line, which must stay a comment whatever the text is. */
  comment(text: string): string;
  /** A statement that prints to stderr, to be shown in a comment. */
  debug: string;
  /** The whole program, which must end when its input does. `variables` has the counters too. */
  program(body: Code, variables: Variable[]): Code;
  forever(body: Code): Code;
  repeat(counter: string, count: string, body: Code): Code;
  /** Prints a line with spaces between the parts, and flushes it. */
  print(parts: (string | Variable)[]): Code;
}

/** A stub's text has no control characters, so only quotes and backslashes are escaped. */
export function literal(text: string): string {
  return JSON.stringify(text);
}

/** Each part of a printed line as an expression. */
export function expressions(parts: (string | Variable)[]): string[] {
  return parts.map((part) => (typeof part === "string" ? literal(part) : part.name));
}

/** A printed line as the inside of one string. `special` is global, and finds what else to escape. */
export function interpolated(
  parts: (string | Variable)[],
  special: RegExp,
  embed: (name: string) => string,
): string {
  const escaped = (text: string): string => literal(text).slice(1, -1).replace(special, "\\$&");
  return parts
    .map((part) => (typeof part === "string" ? escaped(part) : embed(part.name)))
    .join(" ");
}

/** The parts with the spaces between them, each joined to the text beside it. */
export function spaced(parts: (string | Variable)[]): (string | Variable)[] {
  return parts.flatMap((part, index) => {
    const before = parts[index - 1];
    if (typeof part !== "string") return typeof before === "object" ? [" ", part] : part;
    return `${before === undefined ? "" : " "}${part}${index < parts.length - 1 ? " " : ""}`;
  });
}

export function variablesAmong(parts: (string | Variable)[]): Variable[] {
  return parts.filter((part) => typeof part !== "string");
}

/** Whether some line has this text, and so needs what it names. */
export function mentions(code: Code, text: string): boolean {
  return code.some((line) =>
    typeof line === "string" ? line.includes(text) : mentions(line, text),
  );
}

export function braces(head: string, body: Code): Code {
  return [`${head} {`, body, "}"];
}

export function bracesBelow(head: string, body: Code): Code {
  return [head, "{", body, "}"];
}

/** What the languages that look like C have in common. */
export const LIKE_C = {
  indent: "    ",
  naming: "camelCase",
  comment: (text) => `// ${text}`,
  forever: (body) => braces("while (true)", body),
  repeat: (i, count, body) => braces(`for (int ${i} = 0; ${i} < ${count}; ${i}++)`, body),
} satisfies Partial<Dialect>;
