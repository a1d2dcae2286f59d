// Which account at a provider opens which account here.

import { and, eq } from "drizzle-orm";
import type { Store } from "../context";
import { identities } from "../database/schema";
import type { Claims } from "../sign-in-provider";

export interface IdentitySummary {
  issuer: string;
  subject: string;
  email: string | null;
}

export function listIdentities({ db }: Store, playerId: number): IdentitySummary[] {
  const { issuer, subject, email } = identities;
  const isTheirs = eq(identities.playerId, playerId);
  return db.select({ issuer, subject, email }).from(identities).where(isTheirs).all();
}

/** The id of the player whom this identity signs in, if there is one. */
export function ownerOf({ db }: Store, issuer: string, subject: string): number | undefined {
  const isIt = and(eq(identities.issuer, issuer), eq(identities.subject, subject));
  return db.select().from(identities).where(isIt).get()?.playerId;
}

export function storeIdentity(
  { db }: Store,
  playerId: number,
  issuer: string,
  { subject, email }: Claims,
): void {
  // An address can pass to someone else, and a roster must then find only its new holder.
  if (email) db.update(identities).set({ email: null }).where(eq(identities.email, email)).run();
  db.insert(identities)
    .values({ issuer, subject, playerId, email })
    .onConflictDoUpdate({ target: [identities.issuer, identities.subject], set: { email } })
    .run();
}

export function eraseIdentities({ db }: Store, playerId: number): void {
  db.delete(identities).where(eq(identities.playerId, playerId)).run();
}
