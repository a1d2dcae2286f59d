import { eq } from "drizzle-orm";
import { act, logAction } from "../accounts/action-log";
import { eraseIdentities } from "../accounts/identities";
import { createSignInToken } from "../accounts/links";
import { findPlayer, type User, updatePlayer } from "../accounts/players";
import { signOutEverywhere } from "../accounts/sessions";
import { revokeAllTokens } from "../accounts/tokens";
import { correction, findContest, phaseOf, titleOf } from "../contests/contests";
import { setEntryStatus } from "../contests/entry-status";
import { contestsOf, requireMember } from "../contests/members";
import { settleTeam, updateParticipation } from "../contests/participation";
import { returningPlacings } from "../contests/placings";
import { leaveTeam } from "../contests/team-moves";
import { isAlone } from "../contests/teams";
import type { Context, Store } from "../context";
import { type Player, submissions } from "../database/schema";
import { entrantIdOf } from "../entrants";
import { ladderById } from "../games/ladders";
import { Refusal } from "../refusal";
import { stopComparisonsOf } from "../workbench/comparisons";

/** Someone other than the organiser, who can therefore never lock the last organiser out. */
function otherPerson(store: Store, organiser: User, id: number): Player {
  const person = findPlayer(store, id);
  if (!person || person.houseGame || person.isTeam || person.state === "deleted") {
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
  if (isOrganiser === otherPerson(context, organiser, id).isOrganiser) return;
  const text = isOrganiser ? "made an organiser of" : "took the organiser's role from";
  act(context, organiser, { text, subjectId: id }, () => {
    updatePlayer(context, id, { isOrganiser });
    if (isOrganiser) leaveCompetitions(context, organiser, id);
    settleTeamsOf(context, id);
  });
}

/** A new organiser can read everyone's code, so where bots are still accepted they leave teammates and competition. */
function leaveCompetitions(context: Context, organiser: User, playerId: number): void {
  for (const contest of contestsOf(context, playerId)) {
    if (phaseOf(contest) === "over") continue;
    const member = requireMember(context, contest, playerId);
    if (!isAlone(context, member)) leaveTeam(context, contest, member);
    if (member.status !== "competing") continue;
    const { slug: ladder } = ladderById(context, contest.ladderId);
    setEntryStatus(context, organiser, { ladder, playerId, status: "out-of-competition" });
  }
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
    setAccountState(context, id, isDisabled ? "disabled" : "active");
    logReturns(context, organiser, id);
  });
}

/** One who was disabled when a contest ended is about to get a place in its recorded standings. */
function logReturns(store: Store, organiser: User, id: number): void {
  for (const { ladderId, playerId } of returningPlacings(store)) {
    if (playerId !== entrantIdOf(store, { id }, ladderId)) continue;
    const text = `let back into the standings of ${titleOf(store, ladderId)}`;
    logAction(store, organiser, correction(findContest(store, ladderId), text, id));
  }
}

export function setAccountState(context: Context, id: number, state: Player["state"]): void {
  updatePlayer(context, id, { state });
  signOutEverywhere(context, id);
  stopComparisonsOf(context, id);
  const played = context.db
    .selectDistinct({ ladderId: submissions.ladderId })
    .from(submissions)
    .where(eq(submissions.playerId, id));
  for (const { ladderId } of played.all()) updateParticipation(context, id, ladderId);
  settleTeamsOf(context, id);
}

function settleTeamsOf(context: Context, playerId: number): void {
  for (const contest of contestsOf(context, playerId)) {
    const { teamId } = requireMember(context, contest, playerId);
    if (teamId) settleTeam(context, teamId, contest.ladderId);
  }
}

/** Ends every way into an account: its password, identities, sessions, links and tokens. The link is new. */
export function issueResetLink(context: Context, organiser: User, id: number): { path: string } {
  if (otherPerson(context, organiser, id).state === "disabled") {
    throw new Refusal("conflict", "A link can't sign in to a disabled account. Enable it first.");
  }
  return act(context, organiser, { text: "issued a reset link for", subjectId: id }, () => {
    updatePlayer(context, id, { passwordHash: null });
    signOutEverywhere(context, id);
    revokeAllTokens(context, id);
    eraseIdentities(context, id);
    return { path: `/link/${createSignInToken(context, id)}` };
  });
}
