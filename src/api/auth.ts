import NextAuth, { type User as AuthUser, CredentialsSignin, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import type { Parsed } from "@/engine";
import type { User } from "@/server/accounts/players";
import { addressOf, core } from "./bridge";
import { isRefusal } from "./errors";
import { shortText } from "./inputs";

declare module "next-auth" {
  interface User {
    epoch?: number;
  }
  interface Session {
    playerId: number;
    epoch: number;
  }
}

/** Carries the core's reason through next-auth, which otherwise says only that it failed. */
class SignInRefused extends CredentialsSignin {
  constructor(readonly reason: string) {
    super();
  }
}

const field = shortText.catch("");

async function toAuthUser(findUser: () => User | Promise<User>): Promise<AuthUser> {
  try {
    const { id, epoch } = await findUser();
    return { id: String(id), epoch };
  } catch (error) {
    throw isRefusal(error) ? new SignInRefused(error.message) : error;
  }
}

const PROVIDERS = [
  Credentials({
    credentials: { name: {}, password: { type: "password" } },
    authorize: ({ name, password }, { headers }) => {
      const given = { name: field.parse(name), password: field.parse(password) };
      return toAuthUser(() => core().signIn({ ...given, address: addressOf(headers) }));
    },
  }),
  Credentials({
    id: "link",
    credentials: { token: {} },
    authorize: ({ token }) => toAuthUser(() => core().signInWithLink(field.parse(token))),
  }),
];

/** A wrong password, or a cookie left by another server on this host, is no error of ours. */
const ROUTINE_ERRORS = ["CredentialsSignin", "JWTSessionError"];

function authConfig(): NextAuthConfig {
  return {
    secret: core().secret,
    trustHost: true,
    providers: PROVIDERS,
    pages: { signIn: "/sign-in", error: "/sign-in" },
    callbacks: {
      jwt({ token, user }) {
        if (user) return { sub: user.id, epoch: user.epoch };
        return core().userOfSession(Number(token.sub), Number(token.epoch)) && token;
      },
      session({ session: { expires }, token }) {
        return { expires, playerId: Number(token.sub), epoch: Number(token.epoch) };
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

export async function sessionUser(): Promise<User | null> {
  const session = await nextAuth.auth();
  return session && core().userOfSession(session.playerId, session.epoch);
}

// The functions below set cookies, so only a server action can call them. None of them redirects.

async function startSession(provider: string, fields: object): Promise<Parsed<null>> {
  try {
    await nextAuth.signIn(provider, { ...fields, redirect: false });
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
