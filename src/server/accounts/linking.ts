// An account's owner adds the provider as a way in, or takes it away.

import type { Context } from "../context";
import { inTransaction } from "../database/database";
import { Refusal } from "../refusal";
import type { Claims } from "../sign-in-provider";
import { admit, type Credentials, confirmPassword } from "./accounts";
import {
  eraseIdentities,
  type IdentitySummary,
  listIdentities,
  ownerOf,
  storeIdentity,
} from "./identities";
import { playerById } from "./players";
import { requireAllowedDomain, requireOwnWayIn, requireProvider } from "./ways-in";

/** The one at the site's provider. Any from an earlier provider opens nothing. */
export function linkedIdentity(context: Context, playerId: number): IdentitySummary | null {
  const isCurrent = ({ issuer }: IdentitySummary): boolean =>
    issuer === context.signInProvider?.issuer;
  return listIdentities(context, playerId).find(isCurrent) ?? null;
}

/** A link outlasts every session, so a browser that was left signed in is not enough to make one. */
export async function confirmLinking(
  context: Context,
  playerId: number,
  confirmation: Omit<Credentials, "name">,
): Promise<void> {
  requireProvider(context);
  await confirmPassword(context, playerId, confirmation);
}

export function linkIdentity(context: Context, playerId: number, claims: Claims): void {
  const provider = requireProvider(context);
  requireAllowedDomain(provider, claims);
  inTransaction(context.db, () => {
    admit(playerById(context, playerId));
    const ownerId = ownerOf(context, provider.issuer, claims.subject);
    if (ownerId && ownerId !== playerId) {
      const { name } = playerById(context, ownerId);
      const advice = "Sign in to that one, and unlink or delete it first.";
      throw new Refusal("conflict", `That sign-in already opens the account “${name}”. ${advice}`);
    }
    if (!ownerId && linkedIdentity(context, playerId)) {
      throw new Refusal("conflict", `Your account is linked to ${provider.name} already.`);
    }
    storeIdentity(context, playerId, provider.issuer, claims);
  });
}

export function unlinkIdentity(context: Context, playerId: number): void {
  inTransaction(context.db, () => {
    if (!linkedIdentity(context, playerId)) return;
    const player = playerById(context, playerId);
    requireOwnWayIn(context, player, "Unlinking would lock you out.");
    if (player.passwordHash === null) {
      throw new Refusal("conflict", "Set a password first, or unlinking would lock you out.");
    }
    eraseIdentities(context, playerId);
  });
}
