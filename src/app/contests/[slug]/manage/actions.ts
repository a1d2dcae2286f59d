"use server";

import { change, numberField, textField } from "@/app/forms";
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
