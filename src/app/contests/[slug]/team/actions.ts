"use server";

import { change, textField } from "@/app/forms";
import type { FormResult } from "@/components/ui/action-form";

export async function rename(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  return change(({ teams }) => teams.rename({ ladder, name: textField(fields, "team") }), "Saved.");
}

export async function invite(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  return change(({ teams }) => teams.invite({ ladder, name: textField(fields, "guest") }));
}

export async function withdraw(ladder: string, playerId: number): Promise<FormResult> {
  return change(({ teams }) => teams.withdraw({ ladder, playerId }));
}

export async function accept(ladder: string, teamId: number): Promise<FormResult> {
  return change(({ teams }) => teams.accept({ ladder, teamId }));
}

export async function decline(ladder: string, teamId: number): Promise<FormResult> {
  return change(({ teams }) => teams.decline({ ladder, teamId }));
}

export async function leave(ladder: string): Promise<FormResult> {
  return change(({ teams }) => teams.leave({ ladder }));
}
