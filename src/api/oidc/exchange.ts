// The protocol, which is next-auth's work. It starts no session here: it only says who came back.

import type { NextRequest } from "next/server";
import NextAuth, { customFetch, type NextAuthConfig, type NextAuthResult } from "next-auth";
import type { Claims, SignInProvider } from "@/server/sign-in-provider";
import { core } from "../bridge";
import { readClaims } from "./claims";
import { ProviderRefused } from "./problems";

/** It ends the redirect address, which sites have registered with their providers. */
const PROVIDER_ID = "oidc";

/**
 * next-auth tells the cause of a failure only to its logger, so each step gets an instance of its
 * own, whose logger keeps it.
 */
function instanceFor(
  { issuer, clientId, clientSecret, name }: SignInProvider,
  callbacks: NextAuthConfig["callbacks"] = {},
): NextAuthResult & { errors: Error[] } {
  const errors: Error[] = [];
  const instance = NextAuth({
    secret: core().secret,
    trustHost: true,
    providers: [
      {
        id: PROVIDER_ID,
        type: "oidc",
        name,
        issuer,
        clientId,
        clientSecret,
        checks: ["pkce", "state", "nonce"],
        // The ID token is still required and checked. This asks for the userinfo as well.
        idToken: false,
        [customFetch]: core().callProvider,
      },
    ],
    callbacks,
    logger: { error: (error) => errors.push(error) },
  });
  return { ...instance, errors };
}

/** The provider's page to send the browser to. It sets the cookies that the callback is held to. */
export async function authorizationUrl(
  provider: SignInProvider,
  parameters: Record<string, string>,
): Promise<URL> {
  const { signIn, errors } = instanceFor(provider);
  const address = await signIn(PROVIDER_ID, { redirect: false, redirectTo: "/" }, parameters);
  if (errors[0]) throw errors[0];
  return new URL(address);
}

/** Checks the callback, and trades its code for what the provider says of the person. */
export async function redeem(provider: SignInProvider, callback: NextRequest): Promise<Claims> {
  const { searchParams } = callback.nextUrl;
  const refusal = searchParams.get("error");
  // next-auth would refuse it too, but drops the provider's reason.
  if (refusal) throw new ProviderRefused(refusal, searchParams.get("error_description"));
  let claims: Claims | undefined;
  const { handlers, errors } = instanceFor(provider, {
    signIn({ account, profile }) {
      claims = readClaims(payloadOf(account?.id_token), profile, provider.trustsEmail);
      // Given an address, next-auth stops short of a session.
      return "/";
    },
  });
  await handlers.GET(callback);
  if (!claims) throw errors[0];
  return claims;
}

function payloadOf(checkedToken = ""): unknown {
  const [, payload = ""] = checkedToken.split(".");
  return JSON.parse(Buffer.from(payload, "base64url").toString());
}
