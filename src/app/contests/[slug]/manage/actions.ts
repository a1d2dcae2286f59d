"use server";

import type { EntryStatus } from "@/api/types";
import { change, linesField, numberField, textField } from "@/app/forms";
import type { FormResult } from "@/components/ui/action-form";

export async function moveDeadline(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  const endsAt = textField(fields, "endsAt");
  return change(
    ({ contests }) => contests.moveDeadline({ ladder, endsAt }),
    "The deadline is moved.",
  );
}

export async function endNow(ladder: string): Promise<FormResult> {
  return change(({ contests }) => contests.endNow({ ladder }));
}

export async function editContest(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  const wanted = {
    name: textField(fields, "name"),
    description: linesField(fields, "description"),
    needsCode: fields.has("needsCode"),
    isPrivate: fields.has("isPrivate"),
    teamSize: numberField(fields, "teamSize") || undefined,
  };
  return change(({ contests }) => contests.edit({ ladder, ...wanted }), "Saved.");
}

export async function setArchived(ladder: string, isArchived: boolean): Promise<FormResult> {
  return change(({ contests }) => contests.setArchived({ ladder, isArchived }));
}

export async function setEntryStatus(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  return change(
    ({ contests }) =>
      contests.setEntryStatus({
        ladder,
        playerId: numberField(fields, "playerId"),
        // The API checks it.
        status: textField(fields, "status") as EntryStatus,
        reason: textField(fields, "reason"),
      }),
    "Saved.",
  );
}

export async function moveToTeam(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  const move = {
    playerId: numberField(fields, "playerId"),
    team: textField(fields, "team").trim(),
  };
  return change(({ teams }) => teams.move({ ladder, ...move }), "Moved.");
}

export async function setFrozen(ladder: string, isFrozen: boolean): Promise<FormResult> {
  return change(({ contests }) => contests.setFrozen({ ladder, isFrozen }));
}

export async function startFinal(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  return change(({ contests }) =>
    contests.startFinal({
      ladder,
      prizePlaces: numberField(fields, "prizePlaces"),
      fewestFinalists: numberField(fields, "fewestFinalists"),
      matchesEach: numberField(fields, "matchesEach"),
    }),
  );
}

export async function startMarks(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  const matchesEach = numberField(fields, "matchesEach");
  return change(({ contests }) => contests.startMarks({ ladder, matchesEach }));
}

export async function markLate(ladder: string, playerId: number): Promise<FormResult> {
  return change(({ contests }) => contests.markLate({ ladder, playerId }));
}
