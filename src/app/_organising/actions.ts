"use server";

// What an organiser can do to any ladder, a contest's or a standing one.

import { redirect } from "next/navigation";
import type { TournamentSummary } from "@/api/types";
import { change, numberField, textField } from "@/app/forms";
import type { FormResult } from "@/components/ui/action-form";
import type { League } from "@/engine";

export async function setPaused(ladder: string, isPaused: boolean): Promise<FormResult> {
  return change((api) => api.console.setPaused({ ladder, isPaused }));
}

export async function openLeague(ladder: string, league: League): Promise<FormResult> {
  return change((api) => api.console.openLeagueNow({ ladder, league }));
}

export async function addLeague(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  return change((api) =>
    api.console.addLeague({
      ladder,
      submissionId: numberField(fields, "submissionId"),
      bossName: textField(fields, "bossName"),
      opensAt: textField(fields, "opensAt") || undefined,
    }),
  );
}

export async function createTournament(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  return change(async ({ tournaments }) => {
    const { id } = await tournaments.create({
      ladder,
      name: textField(fields, "name"),
      // The API checks it.
      format: textField(fields, "format") as TournamentSummary["format"],
      entrants: numberField(fields, "entrants"),
      bestOf: numberField(fields, "bestOf"),
      rounds: numberField(fields, "rounds") || undefined,
      includesHouseBots: fields.has("includesHouseBots"),
    });
    redirect(`/tournaments/${id}`);
  });
}

export async function stopTournament(id: number): Promise<FormResult> {
  return change(({ tournaments }) => tournaments.stop({ id }));
}
