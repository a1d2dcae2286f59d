import { z } from "zod";
import { callProvider, ProviderAway } from "@/server/accounts/provider-calls";
import type { SignInProvider } from "@/server/sign-in-provider";
import { CommandError } from "../errors";
import { parseJson } from "../remote/json-file";
import { printable } from "../terminal";

const address = z.url().max(1000);

const discovery = z.object({
  issuer: z.string().max(1000),
  authorization_endpoint: address,
  token_endpoint: address,
  userinfo_endpoint: address,
});

/**
 * Gives a warning if the provider can't be used now. It may only be down, even if its address gives
 * a page of some other kind, so the one failure is a provider that says it has another issuer.
 */
export async function checkProvider(signInProvider: SignInProvider): Promise<string | undefined> {
  const { issuer } = signInProvider;
  const document = `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;
  try {
    const response = await callProvider({ signInProvider }, document);
    const found = parseJson(await response.text(), discovery);
    if (!found) {
      const answer = `HTTP ${response.status}`;
      return `The issuer looks wrong: ${document} describes no provider (${answer}).`;
    }
    if (URL.canParse(found.issuer) && new URL(found.issuer).href === issuer) return undefined;
    const mismatch = `The OpenID issuer ${issuer} is wrong: its provider gives ${found.issuer}`;
    throw new CommandError(printable(`${mismatch} as its own.`));
  } catch (error) {
    if (!(error instanceof ProviderAway)) throw error;
    return `The issuer is wrong or its provider is down: ${issuer} ${error.fault}${codeOf(error)}.`;
  }
}

/** Such as ENOTFOUND or CERT_HAS_EXPIRED, which `fetch` keeps in its error's cause. */
function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error && typeof error.code === "string"
    ? ` (${error.code})`
    : codeOf(error.cause);
}

export function describeProvider(
  { name, issuer, isOnlyWayIn }: SignInProvider,
  siteUrl: string,
  warning?: string,
): string[] {
  const lines = [
    "",
    `Players ${isOnlyWayIn ? "must" : "can"} sign in with ${name}, at ${issuer}`,
    "Register this redirect address there, with the scheme, host and port that browsers use:",
    `${siteUrl}/api/auth/callback/oidc`,
  ];
  if (!warning) return lines;
  return [
    ...lines,
    "",
    `WARNING: ${warning}`,
    "Each sign-in tries it anew. Organisers' passwords work.",
  ];
}
