"use server";

import { change } from "@/app/forms";
import type { FormResult } from "@/components/ui/action-form";

export async function startCopyCheck(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  return change(({ copies }) => copies.start({ ladder, withEarlier: fields.has("withEarlier") }));
}
