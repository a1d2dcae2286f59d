// Reduces code to what a disguise leaves alone: keywords, operators, and where each name recurs.
import { lex } from "./lex";

export interface CodeFile {
  path: string;
  /** Its name, such as `C++`. */
  language: string;
  text: string;
}

export interface Token {
  /** A keyword, one character of an operator, `NAME` or `NUMBER`. */
  kind: string;
  /** For a name, how many tokens ago it last stood. Otherwise, and the first time, 0. */
  echo: number;
  /** Offsets in the file's text. */
  start: number;
  end: number;
}

const NAME = "a name";
const NUMBER = "a number";

/** A string may be a comment, as in Python. Directives, such as includes, are alike in all code. */
const UNREAD_STYLES = new Set(["comment", "string", "string.special", "meta"]);

/** Some lexer takes each for a keyword, though it is more often a name that a copier would change. */
const SOFT_KEYWORDS = new Set(
  "add data field file from get group index match open out remove set type value".split(" "),
);

/** What a formatter or a change of habit adds and removes. */
const NOISE = new Set([
  ...";,{}()]\\",
  ..."const final inline internal let private protected public readonly static val var".split(" "),
]);

/** What stands between the values of a table. */
const TABLE_MARKS = new Set("[-+:.");

/** Some lexers give several words or signs at once, so each span is split again. */
const WORD_OR_SIGN = /([\p{L}\p{M}\p{N}_$]+)|\S/gu;

/** A table counts as one number, or its thousands of values would outweigh the code. */
function addNumber(tokens: Token[], start: number, end: number): void {
  const index = tokens.findLastIndex(({ kind }) => !TABLE_MARKS.has(kind));
  const previous = tokens[index];
  if (previous?.kind !== NUMBER) {
    tokens.push({ kind: NUMBER, echo: 0, start, end });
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

  lex(file.language, file.text, (style, span, start) => {
    if (span === " " || UNREAD_STYLES.has(style)) return;
    if (style === "number") {
      addNumber(tokens, start, start + span.length);
      return;
    }
    for (const { 0: word, 1: letters, index } of span.matchAll(WORD_OR_SIGN)) {
      addWord(
        word,
        letters !== undefined && (style !== "keyword" || SOFT_KEYWORDS.has(word)),
        start + index,
      );
    }
  });
  return tokens;
}
