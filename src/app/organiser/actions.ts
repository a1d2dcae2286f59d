"use server";

import { api } from "@/api/server";
import { change, numberField, reportRefusal } from "@/app/forms";
import { originForPlayers } from "@/app/lookups";
import type { FormResult } from "@/components/ui/action-form";

export async function retryFailures(): Promise<FormResult> {
  return change(({ site }) => site.retryFailures());
}

export async function voidMatch(id: number): Promise<FormResult> {
  return change((caller) => caller.console.voidMatch({ id }));
}

export async function forfeitMatch(id: number, seat: number): Promise<FormResult> {
  return change((caller) => caller.console.forfeitMatch({ id, seat }));
}

export async function rejectBuild(id: number): Promise<FormResult> {
  return change((caller) => caller.console.rejectBuild({ id }));
}

export async function setRegistration(isOpen: boolean): Promise<FormResult> {
  return change((caller) => caller.console.setRegistration({ isOpen }));
}

export async function setPrivate(isPrivate: boolean): Promise<FormResult> {
  return change((caller) => caller.console.setPrivate({ isPrivate }));
}

export async function setQuota(_previous: FormResult, fields: FormData): Promise<FormResult> {
  const megabytes = numberField(fields, "megabytes");
  return change((caller) => caller.console.setQuota({ megabytes }), "The quota is set.");
}

export async function setDisabled(id: number, isDisabled: boolean): Promise<FormResult> {
  return change((caller) => caller.console.setDisabled({ id, isDisabled }));
}

export async function setOrganiser(id: number, isOrganiser: boolean): Promise<FormResult> {
  return change((caller) => caller.console.setOrganiser({ id, isOrganiser }));
}

export async function issueResetLink(id: number): Promise<FormResult> {
  return reportRefusal(async () => {
    const { path } = await (await api()).console.issueResetLink({ id });
    const message = "Give them this link. It works once, within 7 days, and is not shown again.";
    return { ok: true, value: { message, secret: (await originForPlayers()) + path } };
  });
}

export async function setGameHidden(game: string, isHidden: boolean): Promise<FormResult> {
  return change((caller) => caller.console.setGameHidden({ game, isHidden }));
}

export async function moveLadder(
  ladder: string,
  _previous: FormResult,
  fields: FormData,
): Promise<FormResult> {
  const version = numberField(fields, "version");
  return change((caller) => caller.console.moveLadder({ ladder, version }));
}
