import { and, eq, gt, lt, or, type SQL } from "drizzle-orm";
import type { Store } from "../context";
import { inTransaction } from "../database/database";
import { preparedInsert } from "../database/prepared";
import { links, type Player } from "../database/schema";
import { Refusal } from "../refusal";
import { inDays } from "../time";
import { organiserIds, playerById, updatePlayer } from "./players";
import { hashSecret, newSecret } from "./secrets";

const LIFETIME_DAYS = 7;

type Link = typeof links.$inferSelect;

/** Whom a sign-in link is for, and the contest that it leads to. */
interface LinkTarget {
  playerId: number;
  ladderId?: number | null;
}

const insertLink = preparedInsert(links);

function createLink(store: Store, purpose: Link["purpose"], target?: LinkTarget): string {
  const token = newSecret();
  insertLink(store, {
    hash: hashSecret(token),
    purpose,
    ...target,
    expiresAt: inDays(LIFETIME_DAYS),
  });
  return token;
}

function isLiveLink(purpose: Link["purpose"], token: string): SQL | undefined {
  const isLive = and(eq(links.purpose, purpose), gt(links.expiresAt, new Date()));
  return and(eq(links.hash, hashSecret(token)), isLive);
}

export function createSignInToken(store: Store, playerId: number, ladderId?: number): string {
  return createLink(store, "sign-in", { playerId, ladderId });
}

/** A roster's link or address for anyone else would hand over an account that is in use. */
export function awaitsFirstSignIn({ isUnclaimed, state, isOrganiser }: Player): boolean {
  return isUnclaimed && state === "active" && !isOrganiser;
}

export function readSignInToken({ db }: Store, token: string): LinkTarget {
  const link = db.select().from(links).where(isLiveLink("sign-in", token)).get();
  if (link?.playerId) return { playerId: link.playerId, ladderId: link.ladderId };
  throw new Refusal(
    "unauthorised",
    `This sign-in link has been used or replaced, or is over ${LIFETIME_DAYS} days old.`,
  );
}

/** The player's other links end with it, so that a spare slip lets nobody in. */
export function spendSignInToken(store: Store, token: string): Player {
  return inTransaction(store.db, () => {
    const { playerId } = readSignInToken(store, token);
    revokeLinks(store, playerId);
    updatePlayer(store, playerId, { isUnclaimed: false });
    return playerById(store, playerId);
  });
}

export function revokeLinks({ db }: Store, playerId: number): void {
  db.delete(links).where(eq(links.playerId, playerId)).run();
}

/** A fresh token that makes whoever uses it first an organiser, or null once there is one. */
export function issueOrganiserToken(store: Store): string | null {
  const isStale = or(eq(links.purpose, "organiser"), lt(links.expiresAt, new Date()));
  store.db.delete(links).where(isStale).run();
  return organiserIds(store).length > 0 ? null : createLink(store, "organiser");
}

export function spendOrganiserToken(store: Store, token: string): void {
  if (organiserIds(store).length > 0) {
    throw new Refusal("forbidden", "This organiser link is spent: the site has an organiser.");
  }
  if (store.db.delete(links).where(isLiveLink("organiser", token)).run().changes === 0) {
    throw new Refusal("forbidden", "This organiser link is old. Each start prints a new one.");
  }
}
