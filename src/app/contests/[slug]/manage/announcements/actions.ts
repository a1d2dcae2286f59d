"use server";

import { change, linesField } from "@/app/forms";
import type { FormResult } from "@/components/ui/action-form";

export async function postAnnouncement(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  const text = linesField(fields, "text");
  return change(({ announcements }) => announcements.post({ ladder, text }), "Posted.");
}

export async function removeAnnouncement(ladder: string, id: number): Promise<FormResult> {
  return change(({ announcements }) => announcements.remove({ ladder, id }));
}
