import { and, desc, eq, gt, notInArray, type SQL } from "drizzle-orm";
import type { Store } from "../context";
import { inTransaction } from "../database/database";
import { placeholder, prepared } from "../database/prepared";
import { players, sessions } from "../database/schema";
import { isDiskFull } from "../full-disk";
import { daysAgo } from "../time";
import { revokeLinks } from "./links";
import { toUser, type User } from "./players";
import { newSecret } from "./secrets";

const IDLE_DAYS = 30;
const MOST_SESSIONS = 50;

/** Noting every request would turn each read of a page into a write. */
const NOTE_EVERY_MS = 5 * 60 * 1000;

export interface SessionSummary {
  id: string;
  device: string;
  createdAt: string;
  lastSeenAt: string;
  /** Whether it is the one that asks. */
  isCurrent: boolean;
}

function isLive(): SQL {
  return gt(sessions.lastSeenAt, daysAgo(IDLE_DAYS));
}

/** Gives the new session's id. Beyond the limit, the player's longest idle session ends. */
export function startSession({ db }: Store, playerId: number, device: string): string {
  const id = newSecret();
  const isTheirs = eq(sessions.playerId, playerId);
  const kept = db
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(isTheirs, isLive()))
    .orderBy(desc(sessions.lastSeenAt))
    .limit(MOST_SESSIONS - 1);
  inTransaction(db, () => {
    db.delete(sessions)
      .where(and(isTheirs, notInArray(sessions.id, kept)))
      .run();
    db.insert(sessions).values({ id, playerId, device }).run();
  });
  return id;
}

const selectSession = prepared(({ db }) =>
  db
    .select({ player: players, lastSeenAt: sessions.lastSeenAt })
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(and(eq(sessions.id, placeholder("id")), eq(players.state, "active")))
    .prepare(),
);

/** The user behind a session that has not ended. Asking keeps it alive. */
export function userOfSession(store: Store, id: string): User | null {
  const row = selectSession(store).get({ id });
  if (!row || row.lastSeenAt <= daysAgo(IDLE_DAYS)) return null;
  if (Date.now() - row.lastSeenAt.getTime() > NOTE_EVERY_MS) noteUse(store, id);
  return toUser(row.player);
}

function noteUse({ db }: Store, id: string): void {
  try {
    db.update(sessions).set({ lastSeenAt: new Date() }).where(eq(sessions.id, id)).run();
  } catch (error) {
    // A site on a full disk can still be read.
    if (!isDiskFull(error)) throw error;
  }
}

export function listSessions(
  { db }: Store,
  playerId: number,
  currentId?: string,
): SessionSummary[] {
  return db
    .select()
    .from(sessions)
    .where(and(eq(sessions.playerId, playerId), isLive()))
    .orderBy(desc(sessions.lastSeenAt))
    .all()
    .map(({ id, device, createdAt, lastSeenAt }) => ({
      id,
      device,
      createdAt: createdAt.toISOString(),
      lastSeenAt: lastSeenAt.toISOString(),
      isCurrent: id === currentId,
    }));
}

/** One that has ended already, or is someone else's, is left as it is. */
export function endSession({ db }: Store, playerId: number, id: string): void {
  db.delete(sessions)
    .where(and(eq(sessions.id, id), eq(sessions.playerId, playerId)))
    .run();
}

/** Ends a player's sessions, and the links that would start new ones. */
export function signOutEverywhere(store: Store, playerId: number): void {
  store.db.delete(sessions).where(eq(sessions.playerId, playerId)).run();
  revokeLinks(store, playerId);
}
