"use server";

import { redirect } from "next/navigation";
import { change, numberField, textField } from "@/app/forms";
import type { FormResult } from "@/components/ui/action-form";
import { descriptionIn } from "./description-field";

export async function createContest(_previous: FormResult, fields: FormData): Promise<FormResult> {
  const opening = (league: string): string | undefined => textField(fields, league) || undefined;
  return change(async ({ contests }) => {
    const { ladder } = await contests.create({
      name: textField(fields, "name"),
      description: descriptionIn(fields),
      game: textField(fields, "game"),
      startsAt: textField(fields, "startsAt"),
      endsAt: textField(fields, "endsAt"),
      needsCode: fields.has("needsCode"),
      allowsBronzeStart: fields.has("allowsBronzeStart"),
      rankingMatches: numberField(fields, "rankingMatches"),
      opensAt: {
        "wood-1": opening("wood-1"),
        bronze: opening("bronze"),
        silver: opening("silver"),
      },
    });
    redirect(`/contests/${ladder}/manage`);
  });
}

export async function joinContest(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  return change(({ contests }) => contests.join({ ladder, code: textField(fields, "code") }));
}
