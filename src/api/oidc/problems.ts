// Why a visit to the provider came to nothing, in words for the person who made it.

import { AuthError } from "next-auth";
import { z } from "zod";
import { quote } from "@/engine";
import { core } from "../bridge";
import { isRefusal } from "../errors";

/** The callback is not the answer to the sign-in that this browser last began. */
export class StaleCallback extends Error {}

/** The browser that came back from the provider is no longer in the session that asked to link. */
export class SessionChanged extends Error {}

/** The provider sent the browser back with a refusal in place of a code. */
export class ProviderRefused extends Error {
  /** `error` is OAuth's word for the refusal, under the name that the library's errors give it. */
  constructor(
    readonly error: string,
    description: string | null,
  ) {
    super(description ?? error);
  }
}

const oauthFailure = z.object({ error: z.string().optional(), status: z.number().optional() });

const STALE =
  "That sign-in has been used, was begun elsewhere, or is over 15 minutes old. Start again.";
const CHANGED = "Nothing was linked, as the account that asked for it is no longer signed in here.";
const TELL = "If it happens again, tell an organiser: the server's log has more.";

export function describeProblem(thrown: unknown): string {
  // next-auth wraps whatever goes wrong inside it.
  const error = (thrown instanceof AuthError && thrown.cause?.err) || thrown;
  if (isRefusal(error) && error.code !== "unavailable") return error.message;
  if (error instanceof SessionChanged) return CHANGED;
  if (error instanceof StaleCallback) return STALE;

  const { log, signInProvider } = core();
  const name = signInProvider?.name;
  const { error: code, status } = oauthFailure.safeParse(error).data ?? {};
  log.warn({ reasons: reasonsOf(error), code, status }, "Sign-in through the provider failed");
  if (isRefusal(error)) return error.message;
  if (code === "access_denied") return `${name} refused the sign-in, or you cancelled it there.`;
  if (code === "invalid_grant") return STALE;
  if (code === "invalid_client" || status === 401) {
    return `${name} refused this site's credentials. Ask an organiser to check its client id and secret.`;
  }
  if (code) return `${name} refused the sign-in with ${quote(code)}. ${TELL}`;
  return `The sign-in with ${name} could not be completed. ${TELL}`;
}

/** Only the messages are logged, since the errors themselves can hold tokens and claims. */
function reasonsOf(error: unknown): string[] {
  return error instanceof Error ? [error.message, ...reasonsOf(error.cause)] : [];
}
