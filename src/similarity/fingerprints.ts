import { GIVEN, type GivenPhrases, ownCode } from "./phrases";
import { type CodeFile, tokensOf } from "./tokens";

/** A sample of a bot's own phrases, in ascending order and each once. */
export type Fingerprints = Uint32Array;

/** Of every so many phrases in a row, one is kept. */
const WINDOW = 4;

/** A bot counts as at least this large: about ten lines. Anyone might write the same three. */
const FEWEST_FINGERPRINTS = 30;

/** Winnowing: the same code gives the same sample, wherever in a bot it stands. */
function winnow(phrases: Uint32Array): Uint32Array {
  return phrases.slice(WINDOW - 1).map((_, start) => {
    let greatest = GIVEN;
    for (let offset = 0; offset < WINDOW; offset++) {
      greatest = Math.max(greatest, phrases[start + offset] ?? GIVEN);
    }
    return greatest;
  });
}

export function union(samples: Uint32Array[]): Fingerprints {
  const all = new Set<number>();
  for (const sample of samples) for (const hash of sample) all.add(hash);
  all.delete(GIVEN);
  return Uint32Array.from(all).sort();
}

export function fingerprintsOf(files: CodeFile[], given: GivenPhrases): Fingerprints {
  return union(files.map((file) => winnow(ownCode(tokensOf(file), given).phrases)));
}

/** Calls `visit` with each of `these` that `those` lack. */
export function forEachMissing(
  these: Fingerprints,
  those: Fingerprints,
  visit: (hash: number) => void,
): void {
  let index = 0;
  for (const hash of these) {
    while ((those[index] ?? hash) < hash) index++;
    if (those[index] !== hash) visit(hash);
  }
}

export function shareOf(shared: number, size: number): number {
  return shared / Math.max(size, FEWEST_FINGERPRINTS);
}

export interface Likeness {
  /** How much of the smaller bot is in the other, from 0 to 1. So padding a copy does not hide it. */
  similarity: number;
  /** The fingerprints that both have. */
  shared: number;
}

export function likenessOf(a: Fingerprints, b: Fingerprints): Likeness {
  let shared = a.length;
  forEachMissing(a, b, () => shared--);
  return { similarity: shareOf(shared, Math.min(a.length, b.length)), shared };
}

export function mostAlikeFirst(a: Likeness, b: Likeness): number {
  return b.similarity - a.similarity || b.shared - a.shared;
}
