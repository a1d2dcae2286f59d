import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import type { Player } from "../database/schema";
import { Refusal } from "../refusal";
import { isRegistrationOpen } from "../settings";
import { createSignInToken, readSignInToken, spendOrganiserToken, spendSignInToken } from "./links";
import { nameKey } from "./names";
import { hashPassword, isPassword } from "./passwords";
import {
  findPerson,
  freeName,
  insertPerson,
  playerById,
  toUser,
  type User,
  updatePlayer,
} from "./players";
import { signOutEverywhere } from "./sessions";
import { revokeAllTokens } from "./tokens";
import { mustUseProvider, requireOwnWayIn } from "./ways-in";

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
  const isOrganiser = organiserToken !== undefined;
  requireOwnWayIn(context, { isOrganiser }, "Do that in a browser, and no password is needed.");
  if (!isOrganiser && !isRegistrationOpen(context)) {
    throw new Refusal("forbidden", "Registration is closed. Ask an organiser for a sign-in link.");
  }
  // Refuse a bad name before paying for the hash.
  freeName(context, name);
  await context.rateLimits.registration.spend(address);
  const passwordHash = await hashPassword(password);
  return inTransaction(context.db, () => {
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
  // The password may have been reset while it was being checked.
  const current = playerById(context, player.id);
  return current.passwordHash === player.passwordHash ? current : undefined;
}

export function admit(player: Player): User {
  if (player.state === "active") return toUser(player);
  throw new Refusal("forbidden", "An organiser has disabled this account.");
}

export async function signIn(context: Context, credentials: Credentials): Promise<User> {
  const player = await checkCredentials(context, credentials);
  if (!player) throw new Refusal("unauthorised", "That name and password don't match.");
  requireOwnWayIn(
    context,
    player,
    "If your account is not linked, ask an organiser for a reset link.",
  );
  return admit(player);
}

/** Only a roster's links close. A reset link is how someone whom the provider can't place gets in. */
export function isLinkClosed(context: Context, token: string): boolean {
  const { playerId, ladderId } = readSignInToken(context, token);
  return Boolean(ladderId) && mustUseProvider(context, playerById(context, playerId));
}

export function signInWithLink(context: Context, token: string): User {
  if (isLinkClosed(context, token)) {
    throw new Refusal(
      "forbidden",
      "A roster's links don't work on this site. Use the sign-in page.",
    );
  }
  return admit(spendSignInToken(context, token));
}

/** Guards a grave step, and gives the account as it was confirmed. A link's user has no password. */
export async function confirmPassword(
  context: Context,
  playerId: number,
  given: Omit<Credentials, "name">,
): Promise<Player> {
  const player = playerById(context, playerId);
  if (player.passwordHash === null) return player;
  const confirmed = await checkCredentials(context, { name: player.name, ...given });
  if (!confirmed) throw new Refusal("forbidden", "That is not your current password.");
  return confirmed;
}

interface PasswordChange {
  current: string;
  next: string;
  address: string;
  revokeTokens?: boolean;
}

/** Ends all of the player's sessions. */
export async function changePassword(
  context: Context,
  playerId: number,
  { current, next, address, revokeTokens }: PasswordChange,
): Promise<SignInTicket> {
  requireOwnWayIn(context, playerById(context, playerId), "A password would open nothing.");
  const confirmed = await confirmPassword(context, playerId, { password: current, address });
  const passwordHash = await hashPassword(next);
  return inTransaction(context.db, () => {
    const player = playerById(context, playerId);
    if (player.passwordHash !== confirmed.passwordHash || player.state !== "active") {
      throw new Refusal("conflict", "Your account has just been changed. Sign in again.");
    }
    updatePlayer(context, playerId, { passwordHash });
    signOutEverywhere(context, playerId);
    if (revokeTokens) revokeAllTokens(context, playerId);
    return { signInToken: createSignInToken(context, playerId) };
  });
}

export function becomeOrganiser(store: Store, playerId: number, token: string): void {
  inTransaction(store.db, () => {
    spendOrganiserToken(store, token);
    updatePlayer(store, playerId, { isOrganiser: true });
  });
}
