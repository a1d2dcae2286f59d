// The ledger of the sources that each player keeps. It lets a quota be checked without reading any.
import { and, eq, sql } from "drizzle-orm";
import { sum } from "@/engine";
import type { Store } from "../context";
import { holdings, storageTotals, submissions, tests } from "../database/schema";
import { listFiles } from "./source-files";

/** A submission or a test is one too. */
export interface Holding {
  playerId: number;
  sourceHash: string;
}

/** A file's path and keys take room too, so that 500 empty files are not free. */
const LEAST_FILE_BYTES = 1024;

/** The rows of a table in which this player has this source. */
export function isOfHolding(
  table: typeof holdings | typeof submissions | typeof tests,
  { playerId, sourceHash }: Holding,
): ReturnType<typeof and> {
  return and(eq(table.playerId, playerId), eq(table.sourceHash, sourceHash));
}

export function usedBytes({ db }: Store, playerId: number): number {
  const isTheirs = eq(storageTotals.playerId, playerId);
  return db.select().from(storageTotals).where(isTheirs).get()?.bytes ?? 0;
}

function addToTotal({ db }: Store, playerId: number, bytes: number): void {
  db.insert(storageTotals)
    .values({ playerId, bytes })
    .onConflictDoUpdate({
      target: storageTotals.playerId,
      set: { bytes: sql`${storageTotals.bytes} + ${bytes}` },
    })
    .run();
}

function sizeOf(store: Store, hash: string): number {
  return sum(listFiles(store, hash).map(({ bytes }) => Math.max(bytes, LEAST_FILE_BYTES)));
}

/** Counts a stored source against a player, and gives what that adds: nothing, if it is counted. */
export function addHolding(store: Store, holding: Holding): number {
  if (store.db.select().from(holdings).where(isOfHolding(holdings, holding)).get()) return 0;
  const bytes = sizeOf(store, holding.sourceHash);
  store.db
    .insert(holdings)
    .values({ ...holding, bytes })
    .run();
  addToTotal(store, holding.playerId, bytes);
  return bytes;
}

/** Stops counting a source against a player, unless a version or a test of theirs still has it. */
export function releaseHolding(store: Store, holding: Holding): void {
  const { db } = store;
  const isHeld = [submissions, tests].some((table) =>
    db.select({ id: table.id }).from(table).where(isOfHolding(table, holding)).get(),
  );
  if (isHeld) return;
  const released = db.delete(holdings).where(isOfHolding(holdings, holding)).returning().get();
  if (released) addToTotal(store, holding.playerId, -released.bytes);
}
