import { at } from "@/engine";
import { codeOf } from "@/runner/reading/code-files";
import { MB } from "@/runner/reading/limits";
import { closestPairs, type Fingerprints, fingerprintsOf, type GivenPhrases } from "@/similarity";
import { ownersOfTeam } from "../contests/teams";
import type { Store } from "../context";
import { loadSource } from "../submissions/sources";
import { type Author, authorsOn } from "./entrants";

const MOST_PAIRS = 200;

/** What one check reads at most. These bound its time and its memory. */
const BUDGET = { bytes: 512 * MB, fingerprints: 24_000_000 };

export interface Ranking {
  /** By submission. `a` is in the contest that was checked. */
  pairs: { a: number; b: number; similarity: number }[];
  entrants: number;
  versions: number;
  /** Versions that the budget did not reach. */
  skipped: number;
  /** Versions with more code than is read of one bot. */
  cut: number;
}

interface Reading {
  /** For each author, the versions that were read. */
  read: { id: number; fingerprints: Fingerprints; isCut: boolean }[][];
  skipped: number;
}

function readVersions(
  store: Store,
  authors: Author[],
  given: GivenPhrases,
  budget: typeof BUDGET,
): Reading {
  // Everyone's newest version comes before anyone's older ones, so that the budget runs out fairly.
  const line = authors
    .flatMap(({ versions }, author) =>
      versions.map((version, age) => ({ ...version, author, age })),
    )
    .sort((a, b) => a.age - b.age);
  const read: Reading["read"] = authors.map(() => []);
  const left = { ...budget };
  for (const [place, { id, sourceHash, author }] of line.entries()) {
    if (left.bytes <= 0 || left.fingerprints <= 0) return { read, skipped: line.length - place };
    // In one snapshot, a source that is being erased is either whole or gone.
    const source = store.db.transaction(() => loadSource(store, sourceHash));
    if (!source) continue;
    const { files, isCut } = codeOf(source);
    const fingerprints = fingerprintsOf(files, given);
    at(read, author).push({ id, fingerprints, isCut });
    for (const { text } of files) left.bytes -= text.length;
    left.fingerprints -= fingerprints.length;
  }
  return { read, skipped: 0 };
}

/** Compares the entrants of the first ladder with each other, and with those of the rest. */
export function rankEntrants(
  store: Store,
  ladderIds: number[],
  given: GivenPhrases,
  budget = BUDGET,
): Ranking {
  const authors = ladderIds.flatMap((id) => authorsOn(store, id));
  const people = authors.map(({ playerId }) => [playerId, ...ownersOfTeam(store, playerId)]);
  const mayCompare = (a: number, b: number): boolean =>
    at(authors, Math.min(a, b)).ladderId === ladderIds[0] &&
    !at(people, a).some((person) => at(people, b).includes(person));

  const { read, skipped } = readVersions(store, authors, given, budget);
  const fingerprints = read.map((versions) => versions.map((version) => version.fingerprints));
  const pairs = closestPairs(fingerprints, mayCompare, MOST_PAIRS).map(({ a, b, similarity }) => ({
    a: at(at(read, a.author), a.version).id,
    b: at(at(read, b.author), b.version).id,
    similarity,
  }));
  const versions = read.flat();
  const cut = versions.filter(({ isCut }) => isCut).length;
  return { pairs, entrants: authors.length, versions: versions.length, skipped, cut };
}
