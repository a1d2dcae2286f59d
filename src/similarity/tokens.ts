// Reduces code to what a disguise leaves alone: keywords, operators, and where each name recurs.
import { StringStream } from "@codemirror/language";
import { lexerFor } from "./lexers";

export interface CodeFile {
  path: string;
  /** Its name, such as `C++`. */
  language: string;
  text: string;
}

export interface Token {
  /** A keyword, one character of an operator, `NAME` or `LITERAL`. */
  kind: string;
  /** For a name, how many tokens ago it last stood. Otherwise, and the first time, 0. */
  echo: number;
  /** Offsets in the file's text. */
  start: number;
  end: number;
}

const NAME = "a name";
const LITERAL = "a literal";

/** What a formatter or a change of habit adds and removes. */
const NOISE = new Set([
  ...";,{})]\\",
  ..."const final inline internal let private protected public readonly static val var".split(" "),
]);

/** What stands between the values of a table. */
const TABLE_MARKS = new Set("([-+:.");

/** Some lexers give several words or signs at once, so each span is split again. */
const WORD_OR_SIGN = /([\p{L}\p{M}\p{N}_$]+)|\S/gu;

/** How often a lexer may change its state without moving on. */
const MOST_STALLS = 10;

/** Calls `onSpan` with each piece of the text, and the style in which an editor would show it. */
function lex(file: CodeFile, onSpan: (style: string, span: string, start: number) => void): void {
  const lexer = lexerFor(file.language);
  const state = lexer.startState?.(4);
  for (const { 0: line, index } of file.text.matchAll(/[^\r\n]+/g)) {
    const stream = new StringStream(line, 4, 4);
    let stalls = 0;
    while (!stream.eol()) {
      stream.start = stream.pos;
      const style = lexer.token(stream, state);
      if (stream.pos === stream.start && ++stalls < MOST_STALLS) continue;
      if (stream.pos === stream.start) stream.next();
      stalls = 0;
      onSpan(style ?? "", stream.current(), index + stream.start);
    }
  }
}

/** A table counts as one literal, or its thousands of values would outweigh the code. */
function addLiteral(tokens: Token[], start: number, end: number): void {
  const index = tokens.findLastIndex(({ kind }) => !TABLE_MARKS.has(kind));
  const previous = tokens[index];
  if (previous?.kind !== LITERAL) {
    tokens.push({ kind: LITERAL, echo: 0, start, end });
    return;
  }
  previous.end = end;
  tokens.length = index + 1;
}

export function tokensOf(file: CodeFile): Token[] {
  const tokens: Token[] = [];
  const lastUses = new Map<string, number>();

  function addWord(word: string, isName: boolean, start: number): void {
    const end = start + word.length;
    if (isName) {
      const echo = tokens.length - (lastUses.get(word) ?? tokens.length);
      lastUses.set(word, tokens.length);
      tokens.push({ kind: NAME, echo, start, end });
    } else if (!NOISE.has(word)) {
      // Pascal's keywords may be in either case.
      tokens.push({ kind: word.toLowerCase(), echo: 0, start, end });
    }
  }

  lex(file, (style, span, start) => {
    // Directives, such as includes and pragmas, are the same in everyone's code.
    if (style === "comment" || style === "meta" || span === " ") return;
    if (style === "number" || style.startsWith("string")) {
      addLiteral(tokens, start, start + span.length);
      return;
    }
    for (const { 0: word, 1: letters, index } of span.matchAll(WORD_OR_SIGN)) {
      addWord(word, letters !== undefined && style !== "keyword", start + index);
    }
  });
  return tokens;
}
