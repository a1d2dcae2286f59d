import type { Context, Store } from "../context";
import { existing, inTransaction } from "../database/database";
import type { Player } from "../database/schema";
import { Refusal } from "../refusal";
import { isRegistrationOpen } from "../settings";
import { createSignInToken, spendOrganiserToken, spendSignInToken } from "./links";
import { nameKey } from "./names";
import { hashPassword, isPassword } from "./passwords";
import {
  findPerson,
  findPlayer,
  freeName,
  insertPerson,
  toUser,
  type User,
  updateAndSignOut,
  updatePlayer,
} from "./players";

export interface Credentials {
  name: string;
  password: string;
  /** Where the request came from, for the rate limits. */
  address: string;
}

/** Lets the browser start a session without the cost of hashing the same password again. */
export interface SignInTicket {
  signInToken: string;
}

export async function register(
  context: Context,
  { name, password, address, organiserToken }: Credentials & { organiserToken?: string },
): Promise<SignInTicket> {
  if (organiserToken === undefined && !isRegistrationOpen(context)) {
    throw new Refusal("forbidden", "Registration is closed. Ask an organiser for a sign-in link.");
  }
  // Refuse a bad name before paying for the hash.
  freeName(context, name);
  await context.rateLimits.registration.spend(address);
  const passwordHash = await hashPassword(password);
  return inTransaction(context.db, () => {
    const isOrganiser = organiserToken !== undefined;
    if (isOrganiser) spendOrganiserToken(context, organiserToken);
    const player = insertPerson(context, { name, passwordHash, isOrganiser });
    return { signInToken: createSignInToken(context, player.id) };
  });
}

/** The player with these credentials, if any. Only failures count against the rate limits. */
async function checkCredentials(
  context: Context,
  { name, password, address }: Credentials,
): Promise<Player | undefined> {
  const { rateLimits } = context;
  const guesser = `${address} ${nameKey(name)}`;
  // Counted before the slow check, or a burst of guesses would all get in ahead of the count.
  await rateLimits.password.spend(guesser);
  await rateLimits.signInByAddress.spend(address);
  const player = findPerson(context, name);
  if (!player?.passwordHash || !(await isPassword(password, player.passwordHash))) return undefined;
  await rateLimits.password.refund(guesser);
  await rateLimits.signInByAddress.refund(address);
  return player;
}

function admit(player: Player): User {
  if (player.state === "active") return toUser(player);
  throw new Refusal("forbidden", "An organiser has disabled this account.");
}

export async function signIn(context: Context, credentials: Credentials): Promise<User> {
  const player = await checkCredentials(context, credentials);
  if (!player) throw new Refusal("unauthorised", "That name and password don't match.");
  return admit(player);
}

export function signInWithLink(store: Store, token: string): User {
  return admit(spendSignInToken(store, token));
}

/** The user behind a session, unless their password has changed since it began. */
export function userOfSession(store: Store, id: number, epoch: number): User | null {
  const player = findPlayer(store, id);
  return player?.epoch === epoch ? toUser(player) : null;
}

/** Guards a grave step. One who came by a link has no password to give. */
export async function confirmPassword(
  context: Context,
  playerId: number,
  given: Omit<Credentials, "name">,
): Promise<void> {
  const { name, passwordHash } = existing(findPlayer(context, playerId));
  if (passwordHash !== null && !(await checkCredentials(context, { name, ...given }))) {
    throw new Refusal("forbidden", "That is not your current password.");
  }
}

/** Ends all of the player's sessions. */
export async function changePassword(
  context: Context,
  playerId: number,
  { current, next, address }: { current: string; next: string; address: string },
): Promise<SignInTicket> {
  await confirmPassword(context, playerId, { password: current, address });
  const passwordHash = await hashPassword(next);
  return inTransaction(context.db, () => {
    updateAndSignOut(context, playerId, { passwordHash });
    return { signInToken: createSignInToken(context, playerId) };
  });
}

export function becomeOrganiser(store: Store, playerId: number, token: string): void {
  inTransaction(store.db, () => {
    spendOrganiserToken(store, token);
    updatePlayer(store, playerId, { isOrganiser: true });
  });
}
