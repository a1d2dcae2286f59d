import { TRPCError } from "@trpc/server";
import { refresh } from "next/cache";
import { api } from "@/api/server";
import { SIGN_IN_NEEDED } from "@/api/trpc";
import type { FormResult } from "@/components/ui/action-form";
import { SIGNED_OUT } from "@/components/wording";

export function textField(fields: FormData, name: string): string {
  const value = fields.get(name);
  return typeof value === "string" ? value : "";
}

/** A browser counts a line break as one character against a limit, and sends it as two. */
export function linesField(fields: FormData, name: string): string {
  return textField(fields, name).replaceAll("\r\n", "\n");
}

export function numberField(fields: FormData, name: string): number {
  return Number(textField(fields, name));
}

/** Runs a form's work, and turns the API's refusal into a message for the form. */
export async function reportRefusal(work: () => Promise<FormResult>): Promise<FormResult> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof TRPCError)) throw error;
    return { ok: false, message: error.message === SIGN_IN_NEEDED ? SIGNED_OUT : error.message };
  }
}

/** Makes a change through the API, and shows the page anew with the message, if there is one. */
export async function change(
  work: (caller: Awaited<ReturnType<typeof api>>) => Promise<unknown>,
  message?: string,
): Promise<FormResult> {
  return reportRefusal(async () => {
    await work(await api());
    refresh();
    return message ? { ok: true, value: { message } } : null;
  });
}
