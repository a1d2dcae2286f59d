// Ranks authors who have many versions each. 300 with 50 make a hundred million pairs of versions,
// so an index first finds which authors, and which version of each, deserve a closer look.
import { at } from "@/engine";
import { type Fingerprints, type Likeness, likenessOf, mostAlikeFirst } from "./fingerprints";
import { Holders, type Lead } from "./holders";

/** Indexes into the list of authors, and into that author's versions. */
interface Side {
  author: number;
  version: number;
}

interface Pair extends Likeness {
  a: Side;
  b: Side;
}

/** A lead can overstate a pair, so more are looked at than are wanted. */
const LOOKS_FOR_EACH_PAIR = 10;

/** One version, with whichever of the other author's is most like it. */
function closestTo(authors: Fingerprints[][], side: Side, other: number): Pair {
  const fingerprints = at(at(authors, side.author), side.version);
  const pairs = at(authors, other).map((candidate, version) => {
    const found = { author: other, version };
    const [a, b] = side.author < other ? [side, found] : [found, side];
    return { a, b, ...likenessOf(fingerprints, candidate) };
  });
  return at(pairs.sort(mostAlikeFirst), 0);
}

function strongestLeads(
  authors: Fingerprints[][],
  mayCompare: (a: number, b: number) => boolean,
  most: number,
): (Lead & { author: number; other: number })[] {
  const holders = new Holders(authors);
  let strongest: ReturnType<typeof strongestLeads> = [];
  for (const [author, versions] of authors.entries()) {
    for (const [other, lead] of holders.leadsFrom(versions).entries()) {
      const isWanted = lead.shared > 0 && other !== author && mayCompare(author, other);
      if (isWanted) strongest.push({ ...lead, author, other });
    }
    if (strongest.length > 2 * most) strongest = strongest.sort(mostAlikeFirst).slice(0, most);
  }
  return strongest.sort(mostAlikeFirst).slice(0, most);
}

/**
 * The most alike pairs of authors, each with the two versions that are closest. `a` is the earlier
 * author in the list, and of versions that are equally close, the earlier in the list is named.
 */
export function closestPairs(
  authors: Fingerprints[][],
  mayCompare: (a: number, b: number) => boolean,
  most: number,
): Pair[] {
  const found = strongestLeads(authors, mayCompare, most * LOOKS_FOR_EACH_PAIR)
    .map(({ author, version, other }) => closestTo(authors, { author, version }, other))
    .sort(mostAlikeFirst);
  const best = new Map<string, Pair>();
  for (const pair of found) {
    const key = `${pair.a.author} ${pair.b.author}`;
    if (!best.has(key)) best.set(key, pair);
  }
  return [...best.values()].slice(0, most);
}
