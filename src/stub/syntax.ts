export type ValueType = "int" | "long" | "float" | "bool" | "word" | "string";

/** One reading of a name. Where a stub reads a name twice, those are two variables. */
export interface Variable {
  name: string;
  /** Only the last variable of a `read` can be a string, which is the rest of its line. */
  type: ValueType;
  /** The most characters in a word or a string, or 0 if the stub does not say. */
  length: number;
}

export type Count = number | Variable;

export interface Write {
  kind: "write";
  /** The parts of a line are printed with a space between them. */
  lines: (string | Variable)[][];
  comment: string[];
}

export type Command =
  | { kind: "read"; variables: Variable[] }
  | { kind: "loopline"; count: Count; variables: Variable[] }
  | { kind: "loop"; count: Count; body: Command }
  | Write;

export interface Stub {
  statement: string[];
  /** What the INPUT section says of each name. */
  meanings: Map<string, string>;
  /** The commands before `gameloop`. */
  start: Command[];
  /** The commands after it. */
  turn: Command[];
}
