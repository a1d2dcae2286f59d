import { and, asc, eq, isNull, ne, notInArray } from "drizzle-orm";
import { act } from "../accounts/action-log";
import { createSignInToken } from "../accounts/links";
import {
  findPlayer,
  isNamedLike,
  type User,
  updateAndSignOut,
  updatePlayer,
} from "../accounts/players";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { entries, type Player, players, series, submissions } from "../database/schema";
import { ladderById } from "../games/ladders";
import { retire } from "../ladder/progress";
import { Refusal } from "../refusal";
import { stopSeries } from "../series/series";
import { storeRegistration } from "../settings";
import { RETIRED_STAGES, submissionById } from "../submissions/records";
import { loadSource } from "../submissions/sources";
import { insertSubmission } from "./submit";

export interface PersonRow {
  id: number;
  name: string;
  isOrganiser: boolean;
  isDisabled: boolean;
  hasPassword: boolean;
  joinedAt: string;
}

const PAGE_SIZE = 50;

export function findPeople(
  { db }: Store,
  { search, page }: { search: string; page: number },
): { people: PersonRow[]; hasMore: boolean } {
  const found = db
    .select()
    .from(players)
    .where(and(isNull(players.houseGame), ne(players.state, "deleted"), isNamedLike(search)))
    .orderBy(asc(players.nameKey))
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE)
    .all();
  const people = found
    .slice(0, PAGE_SIZE)
    .map(({ id, name, isOrganiser, state, passwordHash, createdAt }) => ({
      id,
      name,
      isOrganiser,
      isDisabled: state === "disabled",
      hasPassword: passwordHash !== null,
      joinedAt: createdAt.toISOString(),
    }));
  return { people, hasMore: found.length > PAGE_SIZE };
}

/** Someone other than the organiser, who can therefore never lock the last organiser out. */
function otherPerson(store: Store, organiser: User, id: number): Player {
  const person = findPlayer(store, id);
  if (!person || person.houseGame || person.state === "deleted") {
    throw new Refusal("not-found", `There is no account ${id}.`);
  }
  if (id === organiser.id)
    throw new Refusal("forbidden", "Ask another organiser to change your account.");
  return person;
}

export function setOrganiser(
  context: Context,
  organiser: User,
  id: number,
  isOrganiser: boolean,
): void {
  otherPerson(context, organiser, id);
  const text = isOrganiser ? "made an organiser of" : "took the organiser's role from";
  act(context, organiser, { text, subjectId: id }, () =>
    updatePlayer(context, id, { isOrganiser }),
  );
}

/** A disabled player can't sign in, and their bots leave the boards until they are enabled again. */
export function setDisabled(
  context: Context,
  organiser: User,
  id: number,
  isDisabled: boolean,
): void {
  if (isDisabled === (otherPerson(context, organiser, id).state === "disabled")) return;
  act(context, organiser, { text: isDisabled ? "disabled" : "enabled", subjectId: id }, () => {
    updateAndSignOut(context, id, { state: isDisabled ? "disabled" : "active" });
    if (isDisabled) withdrawBots(context, id, "Its player's account is disabled.");
    else restoreBots(context, id);
  });
}

/** An active bot rests, which keeps its player's league, and one that is still waiting is rejected. */
export function withdrawBots(context: Context, playerId: number, message: string): void {
  const { db } = context;
  const activeIds = activeIdsOf(context, playerId);
  const isAlive = and(
    eq(submissions.playerId, playerId),
    notInArray(submissions.stage, RETIRED_STAGES),
  );
  for (const bot of db.select().from(submissions).where(isAlive).all()) {
    retire(context, bot, { stage: activeIds.includes(bot.id) ? "resting" : "rejected", message });
  }
  const isComparing = and(
    eq(series.ownerId, playerId),
    eq(series.kind, "comparison"),
    eq(series.status, "running"),
  );
  for (const { id } of db.select().from(series).where(isComparing).all()) stopSeries(context, id);
}

function activeIdsOf({ db }: Store, playerId: number): number[] {
  return db
    .select()
    .from(entries)
    .where(eq(entries.playerId, playerId))
    .all()
    .map(({ activeId }) => activeId);
}

/** Each goes in again as a new version, even past a deadline, which its source had met. */
function restoreBots(context: Context, playerId: number): void {
  for (const id of activeIdsOf(context, playerId)) {
    const { ladderId, sourceHash } = submissionById(context, id);
    const source = existing(loadSource(context, sourceHash));
    insertSubmission(context, { ladder: ladderById(context, ladderId), playerId, source });
  }
}

/** Clears the password and ends every session. The link signs the player in to set another. */
export function issueResetLink(context: Context, organiser: User, id: number): { path: string } {
  otherPerson(context, organiser, id);
  return act(context, organiser, { text: "issued a reset link for", subjectId: id }, () => {
    updateAndSignOut(context, id, { passwordHash: null });
    return { path: `/link/${createSignInToken(context, id)}` };
  });
}

export function setRegistration(context: Context, organiser: User, isOpen: boolean): void {
  const text = `${isOpen ? "opened" : "closed"} registration`;
  act(context, organiser, { text }, () => storeRegistration(context, isOpen));
}
