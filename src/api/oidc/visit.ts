// A browser's visit to the provider, to sign in or to link an account. Both ends set cookies.

import { cookies, headers } from "next/headers";
import type { NextRequest } from "next/server";
import type { Parsed } from "@/engine";
import type { SignInProvider } from "@/server/sign-in-provider";
import { sessionIdentity, signInWithLink } from "../auth";
import { addressOf, core } from "../bridge";
import { authorizationUrl, redeem } from "./exchange";
import { describeProblem, SessionChanged, StaleCallback } from "./problems";
import { SEALED_SECONDS, seal, unseal } from "./sealed";

const ERRAND_COOKIE = "botladder.errand";

/** Gives the address of the provider's page. `next` is the path to come back to. */
export async function beginVisit(
  provider: SignInProvider,
  purpose: "sign-in" | "link",
  next: string,
): Promise<Parsed<string>> {
  const sent = await headers();
  const isLinking = purpose === "link";
  try {
    const linkingSession = isLinking ? (await sessionIdentity(sent)).sessionId : undefined;
    await core().countProviderCall(addressOf(sent));
    // On a shared computer, the provider may still know the browser as the last person to use it.
    const url = await authorizationUrl(provider, isLinking ? { prompt: "login" } : {});
    const errand = { state: url.searchParams.get("state"), next, linkingSession };
    (await cookies()).set(ERRAND_COOKIE, await seal("errand", errand), {
      httpOnly: true,
      sameSite: "lax",
      secure: sent.get("x-forwarded-proto") === "https",
      maxAge: SEALED_SECONDS,
    });
    return { ok: true, value: url.href };
  } catch (error) {
    return { ok: false, message: describeProblem(error) };
  }
}

/** Gives the path that the visit was to end on, and what went wrong if anything did. */
export async function endVisit(
  provider: SignInProvider,
  callback: NextRequest,
): Promise<{ next: string; problem?: string }> {
  const jar = await cookies();
  const errand = await unseal("errand", jar.get(ERRAND_COOKIE)?.value);
  const next = errand?.next ?? "/";
  try {
    if (!errand || errand.state !== callback.nextUrl.searchParams.get("state")) {
      throw new StaleCallback();
    }
    jar.delete(ERRAND_COOKIE);
    await core().countProviderCall(addressOf(callback.headers));
    const claims = await redeem(provider, callback);
    if (errand.linkingSession) {
      core().linkIdentity(await linkingOwner(callback, errand.linkingSession), claims);
      return { next };
    }
    const session = await signInWithLink(core().signInWithClaims(claims).signInToken);
    return { next, problem: session.ok ? undefined : session.message };
  } catch (error) {
    return { next, problem: describeProblem(error) };
  }
}

async function linkingOwner(callback: NextRequest, linkingSession: string): Promise<number> {
  const { user, sessionId } = await sessionIdentity(callback.headers);
  if (!user || sessionId !== linkingSession) throw new SessionChanged();
  return user.id;
}
