import { type Fingerprints, forEachMissing, type Likeness, shareOf, union } from "./fingerprints";

/** An entry is a fingerprint and an author in one number, which leaves room for this many authors. */
const AUTHORS = 2 ** 20;

/** The version of one author that has most in another's versions, taken together. */
export interface Lead extends Likeness {
  version: number;
}

/** Which authors have each fingerprint, in any of their versions. */
export class Holders {
  /** Sorted. A map of lists would take ten times the memory. */
  private readonly entries: Float64Array;

  constructor(private readonly authors: Fingerprints[][]) {
    const unions = authors.map(union);
    this.entries = new Float64Array(unions.reduce((sum, { length }) => sum + length, 0));
    let next = 0;
    for (const [author, hashes] of unions.entries()) {
      for (const hash of hashes) this.entries[next++] = hash * AUTHORS + author;
    }
    this.entries.sort();
  }

  /** One lead for each author. A version is much like the last, so only its changes are looked up. */
  leadsFrom(versions: Fingerprints[]): Lead[] {
    const leads = this.authors.map(() => ({ version: 0, similarity: 0, shared: 0 }));
    const counts = new Int32Array(leads.length);
    let previous: Fingerprints = new Uint32Array();
    for (const [version, current] of versions.entries()) {
      forEachMissing(current, previous, (hash) => this.tally(counts, hash, 1));
      forEachMissing(previous, current, (hash) => this.tally(counts, hash, -1));
      previous = current;
      leads.forEach((lead, author) => {
        const shared = counts[author] ?? 0;
        const similarity = shareOf(shared, current.length);
        const gain = similarity - lead.similarity || shared - lead.shared;
        if (gain > 0) leads[author] = { version, similarity, shared };
      });
    }
    return leads;
  }

  private tally(counts: Int32Array, hash: number, change: number): void {
    const least = hash * AUTHORS;
    for (let index = this.firstFrom(least); index < this.entries.length; index++) {
      const author = (this.entries[index] ?? 0) - least;
      if (author >= AUTHORS) return;
      counts[author] = (counts[author] ?? 0) + change;
    }
  }

  private firstFrom(least: number): number {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.entries[middle] ?? 0) < least) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
