// A source's files, as rows. A large one is stored in pieces: SQLite copies a row whole, more than
// once, whenever it is written, read or deleted, and pages wait meanwhile.
import { and, asc, eq, sql } from "drizzle-orm";
import { MB } from "@/runner/reading/limits";
import type { SourceFile } from "@/runner/source";
import type { Store } from "../context";
import { placeholder, prepared, preparedInsert } from "../database/prepared";
import { sourceFiles } from "../database/schema";

const PIECE_BYTES = MB / 2;

const IS_OF_SOURCE = eq(sourceFiles.sourceHash, placeholder("hash"));

const insertPiece = preparedInsert(sourceFiles);

export function storeFile(store: Store, hash: string, { path, content }: SourceFile): void {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const pieces = Math.max(1, Math.ceil(content.length / PIECE_BYTES));
  for (let piece = 0; piece < pieces; piece++) {
    const slice = bytes.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
    insertPiece(store, { sourceHash: hash, path, piece, content: slice });
  }
}

/** SQLite knows a blob's length without reading it. */
const selectSizes = prepared(({ db }) =>
  db
    .select({ path: sourceFiles.path, bytes: sql<number>`sum(length(${sourceFiles.content}))` })
    .from(sourceFiles)
    .where(IS_OF_SOURCE)
    .groupBy(sourceFiles.path)
    .orderBy(asc(sourceFiles.path))
    .prepare(),
);

export function listFiles(store: Store, hash: string): { path: string; bytes: number }[] {
  return selectSizes(store).all({ hash });
}

const selectPieces = prepared(({ db }) =>
  db
    .select({ content: sourceFiles.content })
    .from(sourceFiles)
    .where(and(IS_OF_SOURCE, eq(sourceFiles.path, placeholder("path"))))
    .orderBy(asc(sourceFiles.piece))
    .prepare(),
);

export function loadFile(store: Store, hash: string, path: string): Buffer {
  const pieces = selectPieces(store).all({ hash, path });
  return Buffer.concat(pieces.map(({ content }) => content));
}

const deleteSome = prepared(({ db }) =>
  db.delete(sourceFiles).where(IS_OF_SOURCE).limit(placeholder("most")).prepare(),
);

/** Gives how many it deleted. */
export function deletePieces(store: Store, hash: string, most = -1): number {
  return deleteSome(store).run({ hash, most }).changes;
}
