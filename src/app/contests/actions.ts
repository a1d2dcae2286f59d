"use server";

import { redirect } from "next/navigation";
import type { ApiInputs } from "@/api/types";
import { change, linesField, numberField, textField } from "@/app/forms";
import type { FormResult } from "@/components/ui/action-form";
import { ALL_LEAGUES } from "@/engine";

export async function createContest(_previous: FormResult, fields: FormData): Promise<FormResult> {
  const opening = (league: string): string | undefined => textField(fields, league) || undefined;
  return change(async ({ contests }) => {
    const { ladder } = await contests.create({
      name: textField(fields, "name"),
      description: linesField(fields, "description"),
      game: textField(fields, "game"),
      startsAt: textField(fields, "startsAt"),
      endsAt: textField(fields, "endsAt"),
      needsCode: fields.has("needsCode"),
      isPrivate: fields.has("isPrivate"),
      teamSize: numberField(fields, "teamSize"),
      allowsBronzeStart: fields.has("allowsBronzeStart"),
      rankingMatches: numberField(fields, "rankingMatches"),
      topLeague: (textField(fields, "topLeague") ||
        undefined) as ApiInputs["contests"]["create"]["topLeague"],
      opensAt: Object.fromEntries(ALL_LEAGUES.map((league) => [league, opening(league)])),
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
