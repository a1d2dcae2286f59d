// SQLite overwrites what is deleted, and pages wait meanwhile. So a source that nobody has any more
// is only marked as discarded, and is then deleted a little at a time.
import { setImmediate as othersHaveRun } from "node:timers/promises";
import { eq } from "drizzle-orm";
import type { Store } from "../context";
import { inTransaction } from "../database/database";
import { prepared } from "../database/prepared";
import { IS_DISCARDED, sources } from "../database/schema";
import { deletePieces } from "./source-files";

const PIECES_AT_ONCE = 8;

const selectDiscarded = prepared(({ db }) =>
  db.select().from(sources).where(IS_DISCARDED).prepare(),
);

function shredSome(store: Store): void {
  const source = selectDiscarded(store).get();
  if (source && deletePieces(store, source.hash, PIECES_AT_ONCE) < PIECES_AT_ONCE) {
    store.db.delete(sources).where(eq(sources.hash, source.hash)).run();
  }
}

/** Resolves when no discarded source is left. It may be cut short, or run beside itself. */
export async function shredDiscarded(store: Store): Promise<void> {
  while (selectDiscarded(store).get()) {
    inTransaction(store.db, () => shredSome(store));
    await othersHaveRun();
  }
}
