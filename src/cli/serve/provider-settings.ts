import { quote } from "@/engine";
import type { SignInProvider } from "@/server/sign-in-provider";
import { UsageError } from "../errors";
import type { ProviderFlags } from "./flags";
import { isLoopback } from "./network";

export const SECRET_VARIABLE = "BOTLADDER_OIDC_CLIENT_SECRET";

const LONGEST_NAME = 40;
const LONGEST_VALUE = 1000;
const DOMAIN = /^[\p{L}\d-]+(\.[\p{L}\d-]+)*$/u;

type Environment = Record<string, string | undefined>;

/** The provider that the flags set up, or else their variables. Undefined if nothing is set. */
export function providerSettings(
  flags: ProviderFlags,
  env: Environment,
): SignInProvider | undefined {
  const given = {
    issuer: flags.oidcIssuer ?? env.BOTLADDER_OIDC_ISSUER,
    clientId: flags.oidcClientId ?? env.BOTLADDER_OIDC_CLIENT_ID,
    clientSecret: env[SECRET_VARIABLE],
    name: flags.oidcName ?? env.BOTLADDER_OIDC_NAME,
    domain: flags.oidcDomain ?? env.BOTLADDER_OIDC_DOMAIN,
    isOnlyWayIn: flags.oidcOnly ?? isSwitchedOn(env, "BOTLADDER_OIDC_ONLY"),
    trustsEmail: flags.oidcTrustEmail ?? isSwitchedOn(env, "BOTLADDER_OIDC_TRUST_EMAIL"),
  };
  if (!Object.values(given).some(Boolean)) return undefined;
  const issuer = parseIssuer(required(given.issuer, "--oidc-issuer or BOTLADDER_OIDC_ISSUER"));
  return {
    issuer: issuer.href,
    clientId: required(given.clientId, "--oidc-client-id or BOTLADDER_OIDC_CLIENT_ID"),
    clientSecret: required(given.clientSecret, SECRET_VARIABLE),
    name: given.name ? parseName(given.name) : issuer.hostname,
    domains: given.domain ? given.domain.split(",").map(parseDomain) : [],
    isOnlyWayIn: given.isOnlyWayIn,
    trustsEmail: given.trustsEmail,
  };
}

function isSwitchedOn(env: Environment, variable: string): boolean {
  const value = env[variable] ?? "";
  if (["1", "true"].includes(value)) return true;
  if (["", "0", "false"].includes(value)) return false;
  throw new UsageError(`${variable} must be true, false, 1 or 0, not ${quote(value)}.`);
}

function required(text: string | undefined, source: string): string {
  const value = text?.trim();
  if (!value) throw new UsageError(`OpenID sign-in is only partly set up. It needs ${source} too.`);
  if (value.length <= LONGEST_VALUE) return value;
  throw new UsageError(`The value of ${source} is over ${LONGEST_VALUE} characters.`);
}

function parseIssuer(text: string): URL {
  const refuse = (flaw: string): never => {
    throw new UsageError(`The OpenID issuer ${flaw}. Write it as https://host[:port][/path].`);
  };
  const url = URL.canParse(text) ? new URL(text) : refuse("is no address");
  // Nothing but TLS shows that an ID token came from the provider.
  const isLocal = url.protocol === "http:" && isLoopback(url.hostname);
  if (url.protocol !== "https:" && !isLocal) refuse("must use HTTPS, unless it is on loopback");
  if (url.href !== url.origin + url.pathname) refuse("has more than a host and a path");
  if (url.pathname.includes("/.well-known/")) refuse("must end before /.well-known");
  return url;
}

function parseName(text: string): string {
  const name = text.trim();
  if (name && [...name].length <= LONGEST_NAME) return name;
  throw new UsageError(`The provider's name has 1 to ${LONGEST_NAME} characters: ${quote(text)}.`);
}

function parseDomain(text: string): string {
  const domain = text.trim().replace(/^@/, "").toLowerCase();
  if (domain.length <= LONGEST_VALUE && DOMAIN.test(domain)) return domain;
  throw new UsageError(`${quote(text)} is no mail domain. Write example.edu,alumni.example.edu.`);
}
