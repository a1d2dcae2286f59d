import { and, asc, desc, eq, isNull, or } from "drizzle-orm";
import type { PackFiles } from "@/catalogue/packs/files";
import type { Store } from "../context";
import { existing } from "../database/database";
import { placeholder, prepared } from "../database/prepared";
import { packFiles, packs } from "../database/schema";

type StoredPack = typeof packs.$inferSelect;

const selectPack = prepared(({ db }) => {
  const version = placeholder("version");
  return db
    .select()
    .from(packs)
    .where(
      and(eq(packs.game, placeholder("game")), or(isNull(version), eq(packs.version, version))),
    )
    .orderBy(desc(packs.version))
    .prepare();
});

/** The newest version, unless one is given. */
export function findPack(
  store: Store,
  game: string,
  version?: number | null,
): StoredPack | undefined {
  return selectPack(store).get({ game, version: version ?? null });
}

const selectFirstVersions = prepared(({ db }) =>
  db.select().from(packs).where(eq(packs.version, 1)).orderBy(asc(packs.createdAt)).prepare(),
);

/** In the order in which the games were first added. */
export function packIds(store: Store): string[] {
  return selectFirstVersions(store)
    .all()
    .map(({ game }) => game);
}

/** Gives the new version's number. */
export function storePack(store: Store, game: string, { hash, paths, read }: PackFiles): number {
  const version = (findPack(store, game)?.version ?? 0) + 1;
  store.db.insert(packs).values({ game, version, hash }).run();
  const rows = paths.map((path) => ({ packHash: hash, path, content: Buffer.from(read(path)) }));
  store.db.insert(packFiles).values(rows).onConflictDoNothing().run();
  return version;
}

/** A pack that is not stored has no files. */
export function storedFiles({ db }: Store, hash: string): PackFiles {
  const isInPack = eq(packFiles.packHash, hash);
  const listed = db
    .select({ path: packFiles.path })
    .from(packFiles)
    .where(isInPack)
    .orderBy(asc(packFiles.path));
  const read = (path: string): Uint8Array => {
    const isFile = and(isInPack, eq(packFiles.path, path));
    return existing(db.select().from(packFiles).where(isFile).get()).content;
  };
  return { hash, paths: listed.all().map(({ path }) => path), read };
}
