// The sources that a contest's entrants have sent, for the copy check and the archive.
import { and, desc, eq, isNull, ne, type SQL } from "drizzle-orm";
import type { Store } from "../context";
import { players, submissions } from "../database/schema";

export interface Version {
  id: number;
  version: number;
  sourceHash: string;
  senderId: number | null;
  createdAt: Date;
}

export interface Author {
  ladderId: number;
  playerId: number;
  /** The newest first. */
  versions: Version[];
}

/** An erased source and a deleted account's are only notes that say so. */
const IS_ENTRANTS_SOURCE = and(
  eq(submissions.isErased, false),
  ne(players.state, "deleted"),
  isNull(players.houseGame),
  eq(players.isCopy, false),
);

function selectVersions({ db }: Store, condition: SQL): (Version & Omit<Author, "versions">)[] {
  const { id, version, sourceHash, senderId, createdAt, ladderId, playerId } = submissions;
  return db
    .select({ id, version, sourceHash, senderId, createdAt, ladderId, playerId })
    .from(submissions)
    .innerJoin(players, eq(players.id, playerId))
    .where(and(IS_ENTRANTS_SOURCE, condition))
    .orderBy(desc(id))
    .all();
}

/** Whether a submission is an entrant's, and still has its source. */
export function hasEntrantSource(store: Store, id: number): boolean {
  return selectVersions(store, eq(submissions.id, id)).length > 0;
}

/** The entrants who have a source on a ladder, in the order of their accounts. */
export function authorsOn(store: Store, ladderId: number): Author[] {
  const authors = new Map<number, Author>();
  for (const row of selectVersions(store, eq(submissions.ladderId, ladderId))) {
    const author = authors.get(row.playerId) ?? { ladderId, playerId: row.playerId, versions: [] };
    author.versions.push(row);
    authors.set(row.playerId, author);
  }
  return [...authors.values()].sort((a, b) => a.playerId - b.playerId);
}
