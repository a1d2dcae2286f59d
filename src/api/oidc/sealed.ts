// What the browser carries for us, encrypted so that it can be neither read nor made up.

import { decode, encode } from "next-auth/jwt";
import { core } from "../bridge";

/** As long as next-auth's own cookies for a sign-in last. */
export const SEALED_SECONDS = 15 * 60;

interface Contents {
  /** Why the browser went to the provider. */
  errand: {
    /** The `state` of that visit, so that no other one's callback can pass for its end. */
    state: string | null;
    /** The page to come back to. */
    next: string;
    /** For a link, the session of the owner who asked for it. */
    linkingSession?: string;
  };
  /** A message for a page. In plain text, anyone could put words on our page by an address. */
  problem: string;
}

export function seal<Kind extends keyof Contents>(
  kind: Kind,
  content: Contents[Kind],
): Promise<string> {
  return encode({ token: { content }, secret: core().secret, salt: kind, maxAge: SEALED_SECONDS });
}

/** Undefined for what is missing, too old or not ours. */
export async function unseal<Kind extends keyof Contents>(
  kind: Kind,
  token: unknown,
): Promise<Contents[Kind] | undefined> {
  if (typeof token !== "string") return undefined;
  const opened = await decode({ token, secret: core().secret, salt: kind }).catch(() => null);
  return opened?.content as Contents[Kind] | undefined;
}
