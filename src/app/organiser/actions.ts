"use server";

import { refresh } from "next/cache";
import { api } from "@/api/server";
import { reportRefusal } from "@/app/forms";
import type { FormResult } from "@/components/ui/action-form";

export async function retryFailures(): Promise<FormResult> {
  return reportRefusal(async () => {
    await (await api()).site.retryFailures();
    refresh();
    return null;
  });
}
