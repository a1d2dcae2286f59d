import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { startTransition, useActionState, useEffect, useState } from "react";
import type { Parsed } from "@/engine";
import { isLostConnection } from "../health";

/** What a server action tells its form. */
export type FormResult = Parsed<{
  message: string;
  /** Shown this once, to be copied. */
  secret?: string;
  /** Of the thing that the action made. */
  id?: number;
}> | null;

export type FormAction = (previous: FormResult, fields: FormData) => Promise<FormResult>;

interface FormSender {
  /** The answer to show, if there is one. */
  result: FormResult;
  isPending: boolean;
  /** The form's `action`, which the browser posts by itself until React has loaded. */
  post(fields: FormData): void;
  send(fields: FormData): void;
}

/** Sends a form, and tells of a failure in place of throwing, which would take the form away. */
export function useFormAction(action: FormAction, initial: FormResult = null): FormSender {
  // Only the server's own function can be posted without scripts, so the guarded one stands beside it.
  const [posted, post] = useActionState(action, initial);
  const [result, dispatch, isPending] = useActionState(
    (previous: FormResult, fields: FormData) => action(previous, fields).catch(toFailure),
    posted,
  );
  const isStale = useIsStale(result);
  return {
    result: isPending || isStale ? null : result,
    isPending,
    post,
    send: (fields) => startTransition(() => dispatch(fields)),
  };
}

/** "Saved" would seem to answer the next form that is sent. A secret stays: it can't be shown again. */
function useIsStale(result: FormResult): boolean {
  const [stale, setStale] = useState<FormResult>(null);
  useEffect(() => {
    if (!result || (result.ok && result.value.secret)) return;
    const markStale = (): void => setStale(result);
    document.addEventListener("submit", markStale);
    return () => document.removeEventListener("submit", markStale);
  }, [result]);
  return result === stale;
}

function toFailure(error: Error): FormResult {
  // A redirect arrives as an error, for Next to act on.
  unstable_rethrow(error);
  return { ok: false, message: describeFailure(error) };
}

function describeFailure(error: Error): string {
  if (isLostConnection(error)) {
    return "The server can't be reached. Check your connection, and try again.";
  }
  // Next marks an exception of the server's with a digest, and withholds its message.
  if ("digest" in error) return "Something went wrong on the server. Its log has more.";
  const { message } = error;
  return unstable_isUnrecognizedActionError(error)
    ? "The site has been updated. Reload this page, and try again."
    : message;
}
