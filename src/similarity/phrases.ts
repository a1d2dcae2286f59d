import { type CodeFile, type Token, tokensOf } from "./tokens";

/** A phrase is this many tokens in a row: about two lines. Nothing shorter counts as shared. */
export const PHRASE_TOKENS = 14;

/** Stands for a phrase that is mostly code which every player was given. */
export const GIVEN = 0;

/** The phrases of a game's starters and statement. */
export type GivenPhrases = ReadonlySet<number>;

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hashOfText(text: string): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/**
 * A hash of the phrase that starts at each token. A name counts by where else it stands in the
 * phrase, so `a = a + b` is `x = x + y` but not `x = y + z`. No renaming changes that, and it tells
 * apart much code that would look alike with its names blanked out.
 */
function phrasesOf(tokens: Token[]): Uint32Array {
  const kinds = new Int32Array(tokens.map(({ kind }) => hashOfText(kind)));
  const echoes = new Int32Array(tokens.map(({ echo }) => echo));
  return new Uint32Array(Math.max(0, tokens.length - PHRASE_TOKENS + 1)).map((_, start) => {
    let hash = 1;
    for (let offset = 0; offset < PHRASE_TOKENS; offset++) {
      const echo = echoes[start + offset] ?? 0;
      hash = mix(hash, (kinds[start + offset] ?? 0) + (echo <= offset ? echo : 0));
    }
    return hash;
  });
}

export function givenPhrases(files: CodeFile[]): GivenPhrases {
  return new Set(files.flatMap((file) => [...phrasesOf(tokensOf(file))]));
}

interface OwnCode {
  /** With `GIVEN` for each that lies mostly in given code. */
  phrases: Uint32Array;
  /** For each token, 1 if it is part of a given phrase. */
  isGiven: Uint8Array;
}

/**
 * Sets the given code aside, with the phrases that only just leave it. Two players who add a line
 * at the same place of a starter would otherwise share all those that lead up to it.
 */
export function ownCode(tokens: Token[], given: GivenPhrases): OwnCode {
  const all = phrasesOf(tokens);
  const isGiven = new Uint8Array(tokens.length);
  all.forEach((phrase, start) => {
    if (given.has(phrase)) isGiven.fill(1, start, start + PHRASE_TOKENS);
  });
  const phrases = all.map((phrase, start) => {
    let count = 0;
    for (let offset = 0; offset < PHRASE_TOKENS; offset++) count += isGiven[start + offset] ?? 0;
    return count * 2 > PHRASE_TOKENS ? GIVEN : phrase;
  });
  return { phrases, isGiven };
}
