import { eq } from "drizzle-orm";
import type { LanguageId } from "@/runner/source";
import { programOf, type Source } from "@/runner/source";
import type { Store } from "../context";
import { existing } from "../database/database";
import { lookup } from "../database/prepared";
import { sources, submissions, tests } from "../database/schema";
import { type Holding, releaseHolding } from "./holdings";
import { deletePieces, listFiles, loadFile, storeFile } from "./source-files";

const selectSource = lookup(sources, "hash");

export function findSource(store: Store, hash: string): typeof sources.$inferSelect | undefined {
  const source = selectSource(store).get({ hash });
  return source?.isDiscarded ? undefined : source;
}

/** Stores a source unless it is there already, and gives its hash. */
export function storeSource(store: Store, source: Source): string {
  const { language, entry, files, hash = programOf(source).hash } = source;
  if (findSource(store, hash)) return hash;
  store.db
    .insert(sources)
    .values({ hash, language, entry })
    .onConflictDoUpdate({ target: sources.hash, set: { isDiscarded: false } })
    .run();
  // A discarded one may be half deleted.
  deletePieces(store, hash);
  for (const file of files) storeFile(store, hash, file);
  return hash;
}

export function loadSource(store: Store, hash: string): Source | undefined {
  const source = findSource(store, hash);
  if (!source) return undefined;
  const files = listFiles(store, hash).map(({ path }) => ({
    path,
    content: loadFile(store, hash, path),
  }));
  return { language: source.language, entry: source.entry, files };
}

export function isSourceStored(store: Store, hash: string): boolean {
  return findSource(store, hash) !== undefined;
}

export function sourceLanguage(store: Store, hash: string): LanguageId {
  return existing(findSource(store, hash)).language;
}

const STAND_INS = {
  deleted: "Its player has deleted their account.\n",
  erased: "Its player has erased this source.\n",
};

/**
 * A submission outlasts its source, for the matches that it played, and each needs one. This stores
 * a note in the same language, which never runs, and gives its hash.
 */
export function storeStandIn(store: Store, hash: string, cause: keyof typeof STAND_INS): string {
  const entry = `${cause}.txt`;
  const files = [{ path: entry, content: Buffer.from(STAND_INS[cause]) }];
  return storeSource(store, { language: sourceLanguage(store, hash), entry, files });
}

/**
 * Takes the submissions and tests that have just gone, or lost their source. It gives their players
 * the room back, and discards those sources that nobody has any more.
 */
export function dropUnusedSources(store: Store, gone: Holding[]): void {
  const { db } = store;
  for (const holding of gone) releaseHolding(store, holding);
  for (const hash of new Set(gone.map(({ sourceHash }) => sourceHash))) {
    const isUsed = [submissions, tests].some((table) =>
      db.select({ id: table.id }).from(table).where(eq(table.sourceHash, hash)).get(),
    );
    if (!isUsed) db.update(sources).set({ isDiscarded: true }).where(eq(sources.hash, hash)).run();
  }
}
