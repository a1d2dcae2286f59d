import { and, eq, gt, lt, or } from "drizzle-orm";
import type { Store } from "../context";
import { existing } from "../database/database";
import { links, type Player } from "../database/schema";
import { Refusal } from "../refusal";
import { findPlayer, organiserIds } from "./players";
import { hashSecret, newSecret } from "./secrets";

const LIFETIME_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

type Link = typeof links.$inferSelect;

function createLink({ db }: Store, purpose: Link["purpose"], playerId: number | null): string {
  const token = newSecret();
  const expiresAt = new Date(Date.now() + LIFETIME_DAYS * DAY_MS);
  db.insert(links)
    .values({ hash: hashSecret(token), purpose, playerId, expiresAt })
    .run();
  return token;
}

function spendLink({ db }: Store, purpose: Link["purpose"], token: string): Link | undefined {
  const isLive = and(eq(links.purpose, purpose), gt(links.expiresAt, new Date()));
  return db
    .delete(links)
    .where(and(eq(links.hash, hashSecret(token)), isLive))
    .returning()
    .get();
}

export function createSignInToken(store: Store, playerId: number): string {
  return createLink(store, "sign-in", playerId);
}

export function spendSignInToken(store: Store, token: string): Player {
  const playerId = spendLink(store, "sign-in", token)?.playerId;
  if (!playerId) {
    throw new Refusal(
      "unauthorised",
      `This sign-in link has been used, or is over ${LIFETIME_DAYS} days old.`,
    );
  }
  return existing(findPlayer(store, playerId));
}

/** A fresh token that makes its first user an organiser, or null once there is one. */
export function issueOrganiserToken(store: Store): string | null {
  const isStale = or(eq(links.purpose, "organiser"), lt(links.expiresAt, new Date()));
  store.db.delete(links).where(isStale).run();
  return organiserIds(store).length > 0 ? null : createLink(store, "organiser", null);
}

export function spendOrganiserToken(store: Store, token: string): void {
  if (organiserIds(store).length > 0) {
    throw new Refusal("forbidden", "This organiser link is spent: the site has an organiser.");
  }
  if (!spendLink(store, "organiser", token)) {
    throw new Refusal("forbidden", "This organiser link is old. Each start prints a new one.");
  }
}
