import { StringStream } from "@codemirror/language";
import { type Lexer, lexerFor, PLAIN_LEXER } from "./lexers";

const TAB_SIZE = 4;

/** How often a lexer may change its state without moving on. */
const MOST_STALLS = 10;

// The lexers were made for short lines. Some search a whole word for each of its letters, or all of
// the line so far for each name, which would take hours over a bot of one line.
const LONG_WORD = /\w{100,}/g;
const LONGEST_LOOK_BACK = 200;

const shortened = (word: string): string => word.slice(0, 99).padEnd(word.length);

/** What a language's own lexer may take over a file: some twenty times what it needs. */
const PATIENCE = { ms: 3000, msPerCharacter: 0.005 };
const TOKENS_BETWEEN_LOOKS_AT_CLOCK = 256;

/** Moves past the next token, and gives its style. */
type Step = (stream: StringStream) => string;

function stepOf(lexer: Lexer): Step {
  const state = lexer.startState?.(TAB_SIZE);
  return (stream) => {
    stream.start = stream.pos;
    for (let tries = 0; tries < MOST_STALLS; tries++) {
      const style = lexer.token(stream, state);
      if (stream.pos > stream.start) return style ?? "";
    }
    stream.next();
    return "";
  };
}

/**
 * Thousands of nested brackets slow some lexers to a crawl, and nested comments overflow the stack
 * of others. One such file must not stop a class's check, so the plain lexer reads the rest of it.
 */
function guardedStep(language: string, length: number): Step {
  const deadline = performance.now() + PATIENCE.ms + PATIENCE.msPerCharacter * length;
  const plain = stepOf(PLAIN_LEXER);
  let step = stepOf(lexerFor(language));
  let count = 0;
  return (stream) => {
    if (++count % TOKENS_BETWEEN_LOOKS_AT_CLOCK === 0 && performance.now() > deadline) step = plain;
    try {
      return step(stream);
    } catch {
      step = plain;
      return step(stream);
    }
  };
}

/** Calls `onSpan` with each piece of the text, and the style in which an editor would show it. */
export function lex(
  language: string,
  text: string,
  onSpan: (style: string, span: string, start: number) => void,
): void {
  const nextStyle = guardedStep(language, text.length);
  for (const { 0: line, index } of text.replace(LONG_WORD, shortened).matchAll(/[^\r\n]+/g)) {
    let stream = new StringStream(line, TAB_SIZE, TAB_SIZE);
    let offset = index;
    while (!stream.eol()) {
      onSpan(nextStyle(stream), stream.current(), offset + stream.start);
      if (stream.pos <= LONGEST_LOOK_BACK) continue;
      // One character stays behind it, or it would seem to be at the start of a line.
      offset += stream.pos - 1;
      stream = new StringStream(stream.string.slice(stream.pos - 1), TAB_SIZE, TAB_SIZE);
      stream.next();
    }
  }
}
