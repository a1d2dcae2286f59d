// The way in for scripts and the command line, which have no browser to keep a session.

import type { Context } from "../context";
import { type Credentials, register, signIn, signInWithLink } from "./accounts";
import { cleanName } from "./names";
import { createToken, type NewToken } from "./tokens";

type TokenRequest = Credentials & { tokenName: string };

export async function registerForToken(
  context: Context,
  { tokenName, ...credentials }: TokenRequest,
): Promise<NewToken> {
  // Refused any later, a bad name for the token would leave the account behind.
  const name = cleanName(tokenName);
  const { signInToken } = await register(context, credentials);
  return createToken(context, signInWithLink(context, signInToken).id, name);
}

export async function signInForToken(
  context: Context,
  { tokenName, ...credentials }: TokenRequest,
): Promise<NewToken> {
  const { id } = await signIn(context, credentials);
  return createToken(context, id, tokenName);
}
