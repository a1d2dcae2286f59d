import { eq } from "drizzle-orm";
import type { LanguageId } from "@/runner/language-ids";
import { programOf, type Source } from "@/runner/source";
import type { Store } from "../context";
import { existing } from "../database/database";
import { lookup, placeholder, prepared } from "../database/prepared";
import { sourceFiles, sources, submissions, tests } from "../database/schema";
import { type Holding, releaseHolding } from "./holdings";

const insertFile = prepared(({ db }) =>
  db
    .insert(sourceFiles)
    .values({
      sourceHash: placeholder("hash"),
      path: placeholder("path"),
      content: placeholder("content"),
    })
    .prepare(),
);

/** Stores a source unless it is there already, and gives its hash. */
export function storeSource(store: Store, source: Source): string {
  const { language, entry, files, hash = programOf(source).hash } = source;
  const added = store.db
    .insert(sources)
    .values({ hash, language, entry })
    .onConflictDoNothing()
    .run();
  if (added.changes > 0) for (const file of files) insertFile(store).run({ hash, ...file });
  return hash;
}

export function loadSource({ db }: Store, hash: string): Source | undefined {
  const source = db.select().from(sources).where(eq(sources.hash, hash)).get();
  if (!source) return undefined;
  const files = db
    .select({ path: sourceFiles.path, content: sourceFiles.content })
    .from(sourceFiles)
    .where(eq(sourceFiles.sourceHash, hash))
    .all();
  return { language: source.language, entry: source.entry, files };
}

const selectSource = lookup(sources, "hash");

export function isSourceStored(store: Store, hash: string): boolean {
  return selectSource(store).get({ hash }) !== undefined;
}

export function sourceLanguage(store: Store, hash: string): LanguageId {
  return existing(selectSource(store).get({ hash })).language;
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
 * the room back, and deletes those sources that nobody has any more.
 */
export function dropUnusedSources(store: Store, gone: Holding[]): void {
  const { db } = store;
  for (const holding of gone) releaseHolding(store, holding);
  for (const hash of new Set(gone.map(({ sourceHash }) => sourceHash))) {
    const isUsed = [submissions, tests].some((table) =>
      db.select({ id: table.id }).from(table).where(eq(table.sourceHash, hash)).get(),
    );
    if (isUsed) continue;
    db.delete(sourceFiles).where(eq(sourceFiles.sourceHash, hash)).run();
    db.delete(sources).where(eq(sources.hash, hash)).run();
  }
}
