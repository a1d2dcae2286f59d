// Finds the places at which two bots match, for a person to read.
import { at } from "@/engine";
import { type Excerpt, excerptOf } from "./excerpts";
import { GIVEN, type GivenPhrases, ownCode, PHRASE_TOKENS } from "./phrases";
import { type CodeFile, type Token, tokensOf } from "./tokens";

export interface Passage {
  a: Excerpt;
  b: Excerpt;
}

const MOST_PASSAGES = 100;
/** A longer match is shown in parts, so that its two sides stay level. */
const LONGEST_RUN = 300;
/** A phrase that repeats is tried at only so many of its places. */
const MOST_PLACES = 16;

/** A bot's files end to end. Each list has an item for every token. */
interface Text {
  tokens: Token[];
  files: CodeFile[];
  phrases: number[];
  isOwn: boolean[];
}

/** Phrases in a row that both bots have, by where they start in each. */
interface Run {
  a: number;
  b: number;
  length: number;
}

function textOf(files: CodeFile[], given: GivenPhrases): Text {
  const text: Text = { tokens: [], files: [], phrases: [], isOwn: [] };
  for (const file of files) {
    const tokens = tokensOf(file);
    const { phrases, isGiven } = ownCode(tokens, given);
    for (const [index, token] of tokens.entries()) {
      text.tokens.push(token);
      text.files.push(file);
      text.phrases.push(phrases[index] ?? GIVEN);
      text.isOwn.push(!isGiven[index]);
    }
  }
  return text;
}

function placesOf(phrases: number[]): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (const [index, phrase] of phrases.entries()) {
    const known = places.get(phrase) ?? [];
    if (phrase !== GIVEN && known.length < MOST_PLACES) places.set(phrase, [...known, index]);
  }
  return places;
}

/** Goes through `a`, and takes the longest run at each place. */
function runsOf(a: number[], b: number[]): Run[] {
  const places = placesOf(b);
  const runs: Run[] = [];
  for (let start = 0; start < a.length; start++) {
    let longest = { a: start, b: 0, length: 0 };
    for (const place of places.get(at(a, start)) ?? []) {
      let length = 1;
      const goesOn = (): boolean =>
        a[start + length] !== GIVEN && a[start + length] === b[place + length];
      while (length < LONGEST_RUN && goesOn()) length++;
      if (length > longest.length) longest = { a: start, b: place, length };
    }
    if (longest.length === 0) continue;
    runs.push(longest);
    start += longest.length - 1;
  }
  return runs;
}

/** The longest runs. One that mostly repeats a longer one's code, on either side, adds nothing. */
function distinctRuns(runs: Run[], a: Text, b: Text): Run[] {
  const shown = { a: new Uint8Array(a.tokens.length), b: new Uint8Array(b.tokens.length) };
  const chosen: Run[] = [];
  for (const run of runs.toSorted((one, other) => other.length - one.length)) {
    const size = run.length + PHRASE_TOKENS - 1;
    const sides = [shown.a.subarray(run.a, run.a + size), shown.b.subarray(run.b, run.b + size)];
    if (sides.some((side) => side.reduce((sum, flag) => sum + flag) * 2 > size)) continue;
    for (const side of sides) side.fill(1);
    if (chosen.push(run) === MOST_PASSAGES) break;
  }
  return chosen;
}

/** A run may begin or end a few tokens into a starter, and those are not shown as a match. */
function excerptAt({ files, tokens, isOwn }: Text, start: number, { length }: Run): Excerpt {
  const first = at(tokens, isOwn.indexOf(true, start));
  const last = at(tokens, isOwn.lastIndexOf(true, start + length + PHRASE_TOKENS - 2));
  return excerptOf(at(files, start), first.start, last.end);
}

/** The longest passages that two bots share, in the order of the first bot. */
export function sharedPassages(
  filesOfA: CodeFile[],
  filesOfB: CodeFile[],
  given: GivenPhrases,
): Passage[] {
  const [a, b] = [textOf(filesOfA, given), textOf(filesOfB, given)];
  return distinctRuns(runsOf(a.phrases, b.phrases), a, b)
    .sort((one, other) => one.a - other.a)
    .map((run) => ({ a: excerptAt(a, run.a, run), b: excerptAt(b, run.b, run) }));
}
