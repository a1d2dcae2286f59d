import { TRPCError } from "@trpc/server";
import type { FormResult } from "@/components/ui/action-form";

export function textField(fields: FormData, name: string): string {
  const value = fields.get(name);
  return typeof value === "string" ? value : "";
}

/** Runs a form's work, and turns the API's refusal into a message for the form. */
export async function reportRefusal(work: () => Promise<FormResult>): Promise<FormResult> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof TRPCError) return { ok: false, message: error.message };
    throw error;
  }
}
