import Bowser from "bowser";
import NextAuth, { type User as AuthUser, CredentialsSignin, type NextAuthConfig } from "next-auth";
import { getToken } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import type { Parsed } from "@/engine";
import type { User } from "@/server/accounts/players";
import { addressOf, core } from "./bridge";
import { isRefusal } from "./errors";
import { shortText } from "./inputs";
import type { Identity } from "./trpc";

declare module "next-auth" {
  interface User {
    sessionId?: string;
  }
  interface Session {
    playerId: number;
    sessionId: string;
  }
}

/** Carries the core's reason through next-auth, which otherwise says only that it failed. */
class SignInRefused extends CredentialsSignin {
  constructor(readonly reason: string) {
    super();
  }
}

const field = shortText.catch("");

/** The longest that browsers keep a cookie. It is the server that ends an idle session. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** "Firefox on Linux". Only names that the library knows come out, whatever a client sends. */
function deviceOf(headers: Headers): string {
  const { browser, os } = Bowser.parse(headers.get("user-agent")?.slice(0, 300) || "unknown");
  const name =
    Object.values(Bowser.BROWSER_MAP).find((known) => known === browser.name) ?? "A browser";
  return os.name ? `${name} on ${os.name}` : name;
}

async function openSession(
  headers: Headers,
  findUser: () => User | Promise<User>,
): Promise<AuthUser> {
  try {
    const { id } = await findUser();
    return { id: String(id), sessionId: core().startSession(id, deviceOf(headers)) };
  } catch (error) {
    throw isRefusal(error) ? new SignInRefused(error.message) : error;
  }
}

const PROVIDERS = [
  Credentials({
    credentials: { name: {}, password: { type: "password" } },
    authorize: ({ name, password }, { headers }) => {
      const given = { name: field.parse(name), password: field.parse(password) };
      return openSession(headers, () => core().signIn({ ...given, address: addressOf(headers) }));
    },
  }),
  Credentials({
    id: "link",
    credentials: { token: {} },
    authorize: ({ token }, { headers }) =>
      openSession(headers, () => core().signInWithLink(field.parse(token))),
  }),
];

/** A wrong password, or a cookie left by another server on this host, is no error of ours. */
const ROUTINE_ERRORS = ["CredentialsSignin", "JWTSessionError"];

/** A cookie from version 0.1.0 has no session's id. The upgrade made a session under this one. */
function sessionIdOf(token: Record<string, unknown>): string {
  return String(token.sessionId ?? `${token.sub}-${token.epoch}`);
}

function authConfig(): NextAuthConfig {
  return {
    secret: core().secret,
    trustHost: true,
    providers: PROVIDERS,
    pages: { signIn: "/sign-in", error: "/sign-in" },
    session: { maxAge: COOKIE_SECONDS },
    callbacks: {
      jwt({ token, user }) {
        if (user) return { sub: user.id, sessionId: user.sessionId };
        return core().userOfSession(sessionIdOf(token)) && token;
      },
      session({ session: { expires }, token }) {
        return { expires, playerId: Number(token.sub), sessionId: sessionIdOf(token) };
      },
    },
    events: {
      signOut(ended) {
        const token = "token" in ended && ended.token;
        if (token) core().endSession(Number(token.sub), sessionIdOf(token));
      },
    },
    logger: {
      error(error) {
        if ("type" in error && ROUTINE_ERRORS.includes(String(error.type))) return;
        core().log.error({ err: error }, "Sign-in failed");
      },
    },
  };
}

const nextAuth = NextAuth(authConfig);

export const authHandlers = nextAuth.handlers;

/**
 * Only opens the cookie. `auth()` would also make a new one, and a token against forged requests,
 * neither of which a page can set.
 */
export async function sessionIdentity(headers: Headers): Promise<Identity> {
  const token = await getToken({
    req: { headers: { cookie: headers.get("cookie") ?? "" } },
    secret: core().secret,
    secureCookie: headers.get("x-forwarded-proto") === "https",
  });
  const sessionId = token ? sessionIdOf(token) : undefined;
  const identify = (): User | null => (sessionId ? core().userOfSession(sessionId) : null);
  return { user: identify(), identify, sessionId };
}

// The functions below set cookies, so only a server action can call them. None of them redirects.

async function startSession(provider: string, fields: object): Promise<Parsed<null>> {
  const replaced = await nextAuth.auth();
  try {
    await nextAuth.signIn(provider, { ...fields, redirect: false });
    if (replaced) core().endSession(replaced.playerId, replaced.sessionId);
    return { ok: true, value: null };
  } catch (error) {
    if (error instanceof SignInRefused) return { ok: false, message: error.reason };
    throw error;
  }
}

export function signInWithPassword(name: string, password: string): Promise<Parsed<null>> {
  return startSession("credentials", { name, password });
}

/** Takes a one-time link's token, or the one given on registering or changing a password. */
export function signInWithLink(token: string): Promise<Parsed<null>> {
  return startSession("link", { token });
}

export async function signOut(): Promise<void> {
  await nextAuth.signOut({ redirect: false });
}
