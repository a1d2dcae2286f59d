import type { CodeFile } from "./tokens";

/** Some lines of a file. Joined, the three texts are those lines. */
export interface Excerpt {
  path: string;
  firstLine: number;
  lastLine: number;
  /** The start of the first line, which does not match. */
  before: string;
  /** A very long one has an ellipsis in place of its end. */
  match: string;
  /** The rest of the last line. */
  after: string;
}

const LONGEST_MATCH = 6000;
const LONGEST_CONTEXT = 120;

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) {
    line++;
  }
  return line;
}

export function excerptOf({ path, text }: CodeFile, start: number, end: number): Excerpt {
  const isCut = end - start > LONGEST_MATCH;
  const before = text.slice(Math.max(0, start - LONGEST_CONTEXT), start);
  const [after = ""] = text.slice(end, end + LONGEST_CONTEXT).split("\n");
  return {
    path,
    firstLine: lineAt(text, start),
    lastLine: lineAt(text, end - 1),
    before: before.slice(before.lastIndexOf("\n") + 1),
    match: isCut ? `${text.slice(start, start + LONGEST_MATCH)}…` : text.slice(start, end),
    after: isCut ? "" : after,
  };
}
