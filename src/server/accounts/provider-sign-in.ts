// Which account a provider's word opens. A name never decides it.

import { and, desc, eq, isNull, ne, or, sql } from "drizzle-orm";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import { members, type Player, players } from "../database/schema";
import { Refusal } from "../refusal";
import { isRegistrationOpen } from "../settings";
import type { Claims } from "../sign-in-provider";
import { admit, type SignInTicket } from "./accounts";
import { nameForNewcomer } from "./claimed-name";
import { ownerOf, storeIdentity } from "./identities";
import { awaitsFirstSignIn, createSignInToken, revokeLinks } from "./links";
import { insertPerson, playerById, updatePlayer } from "./players";
import { mustUseProvider, requireAllowedDomain, requireProvider } from "./ways-in";

export function signInWithClaims(context: Context, claims: Claims): SignInTicket {
  const provider = requireProvider(context);
  requireAllowedDomain(provider, claims);
  return inTransaction(context.db, () => {
    const ownerId = ownerOf(context, provider.issuer, claims.subject);
    const { id } = admit(ownerId ? playerById(context, ownerId) : firstAccount(context, claims));
    storeIdentity(context, id, provider.issuer, claims);
    return { signInToken: createSignInToken(context, id) };
  });
}

function firstAccount(context: Context, claims: Claims): Player {
  const listed = claims.email ? accountsOnRosters(context, claims.email) : [];
  const waiting = listed.find(awaitsFirstSignIn);
  if (waiting) return claim(context, waiting);
  if (listed[0]) return refuseAccountInUse(context, listed[0]);
  if (!isRegistrationOpen(context)) return refuseStranger(context, claims);
  const name = nameForNewcomer(context, claims.names);
  return insertPerson(context, { name, isOrganiser: false });
}

/** The newest contest's comes first. A roster with no column of addresses may have them as references. */
function accountsOnRosters({ db }: Store, email: string): Player[] {
  const isReference = and(isNull(members.email), eq(sql`lower(${members.reference})`, email));
  return db
    .select({ player: players })
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .where(and(or(eq(members.email, email), isReference), ne(players.state, "deleted")))
    .orderBy(desc(members.ladderId))
    .all()
    .map(({ player }) => player);
}

function claim(store: Store, player: Player): Player {
  revokeLinks(store, player.id);
  updatePlayer(store, player.id, { isUnclaimed: false });
  return player;
}

function refuseAccountInUse(context: Context, player: Player): never {
  const { name } = admit(player);
  const wayIn = mustUseProvider(context, player)
    ? "Ask an organiser for a reset link to it"
    : "Sign in to it as you did before";
  throw new Refusal(
    "conflict",
    `A roster gives your address to the account “${name}”, which is in use. ` +
      `${wayIn}, and then link it to ${requireProvider(context).name} on the account page.`,
  );
}

function refuseStranger(context: Context, { email }: Claims): never {
  const cause = email
    ? `no roster has your address, ${email}`
    : `${requireProvider(context).name} gave no verified address to find you by on a roster`;
  throw new Refusal("forbidden", `Registration is closed, and ${cause}. Ask an organiser.`);
}
