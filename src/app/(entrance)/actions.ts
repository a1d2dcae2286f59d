"use server";

import { revalidatePath } from "next/cache";
import { redirect } from "next/navigation";
import { signInWithLink, signInWithPassword } from "@/api/auth";
import { api } from "@/api/server";
import { reportRefusal, textField } from "@/app/forms";
import { localPath } from "@/components/addresses";
import type { FormResult } from "@/components/ui/action-form";

export async function signIn(_previous: FormResult, fields: FormData): Promise<FormResult> {
  const session = await signInWithPassword(
    textField(fields, "name"),
    textField(fields, "password"),
  );
  return session.ok ? redirect(localPath(textField(fields, "next"))) : session;
}

export async function followLink(token: string, destination: string): Promise<FormResult> {
  const session = await signInWithLink(token);
  return session.ok ? redirect(localPath(destination)) : session;
}

export async function register(_previous: FormResult, fields: FormData): Promise<FormResult> {
  return reportRefusal(async () => {
    const { signInToken } = await (await api()).accounts.register({
      name: textField(fields, "name"),
      password: textField(fields, "password"),
      organiserToken: textField(fields, "organiser") || undefined,
    });
    const session = await signInWithLink(signInToken);
    return session.ok ? redirect(localPath(textField(fields, "next"))) : session;
  });
}

export async function becomeOrganiser(
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  return reportRefusal(async () => {
    await (await api()).accounts.becomeOrganiser({ token: textField(fields, "organiser") });
    // The header gains a link.
    revalidatePath("/", "layout");
    return redirect("/organiser");
  });
}
