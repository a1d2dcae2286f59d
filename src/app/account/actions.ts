"use server";

import { refresh } from "next/cache";
import { notFound, redirect } from "next/navigation";
import { signInWithLink, signOut } from "@/api/auth";
import { core } from "@/api/bridge";
import { beginVisit } from "@/api/oidc/visit";
import { api } from "@/api/server";
import { change, numberField, reportRefusal, textField } from "@/app/forms";
import { orNull, requireUser } from "@/app/lookups";
import { localPath, withQuery } from "@/components/addresses";
import { countOf } from "@/components/format";
import type { FormResult } from "@/components/ui/action-form";
import { formatBytes } from "@/runner/reading/limits";

export async function leave(): Promise<FormResult> {
  await signOut();
  redirect("/");
}

/** `path` is the page that the form is on. */
export async function changePassword(
  path: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  await requireUser(localPath(path));
  return reportRefusal(async () => {
    const { signInToken } = await (await api()).accounts.changePassword({
      current: textField(fields, "current"),
      next: textField(fields, "next"),
      revokeTokens: fields.has("revokeTokens"),
    });
    const session = await signInWithLink(signInToken);
    // This request still carries the session that has just ended, so only a new one can go on.
    return session.ok ? redirect(withQuery(localPath(path), { saved: Date.now() })) : session;
  });
}

export async function linkAccount(_previous: FormResult, fields: FormData): Promise<FormResult> {
  await requireUser("/account");
  return reportRefusal(async () => {
    await (await api()).accounts.confirmLinking({ password: textField(fields, "password") });
    const visit = await beginVisit(core().signInProvider ?? notFound(), "link", "/account");
    return visit.ok ? redirect(visit.value) : visit;
  });
}

export async function unlinkAccount(): Promise<FormResult> {
  await requireUser("/account");
  return change(({ accounts }) => accounts.unlinkIdentity());
}

export async function endSession(id: string): Promise<FormResult> {
  await requireUser("/account");
  return change(({ accounts }) => accounts.endSession({ id }));
}

export async function createToken(_previous: FormResult, fields: FormData): Promise<FormResult> {
  await requireUser("/account");
  return reportRefusal(async () => {
    const { id, token } = await (await api()).accounts.createToken({
      name: textField(fields, "name"),
    });
    refresh();
    return {
      ok: true,
      value: { message: "Copy your token now. It is never shown again.", secret: token, id },
    };
  });
}

/** A token that is gone already needs no complaint. */
export async function revokeToken(id: number): Promise<FormResult> {
  await requireUser("/account");
  return change(({ accounts }) => orNull(accounts.revokeToken({ id })));
}

export async function eraseSource(id: number): Promise<FormResult> {
  await requireUser("/account");
  return change(({ submissions }) => submissions.eraseSource({ id }));
}

export async function eraseOldSources(
  teamId: number | undefined,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  await requireUser("/account");
  return reportRefusal(async () => {
    const { submissionIds, freedBytes } = await (await api()).accounts.eraseOldSources({
      keep: numberField(fields, "keep"),
      teamId,
    });
    refresh();
    const message =
      submissionIds.length === 0
        ? "Nothing was erased: no older version has a source that can be."
        : `Freed ${formatBytes(freedBytes)}, from ${countOf(submissionIds.length, "version")}.`;
    return { ok: true, value: { message } };
  });
}

export async function deleteAccount(_previous: FormResult, fields: FormData): Promise<FormResult> {
  await requireUser("/account");
  return reportRefusal(async () => {
    await (await api()).accounts.delete({ password: textField(fields, "password") });
    await signOut();
    return redirect("/sign-in?deleted=1");
  });
}
