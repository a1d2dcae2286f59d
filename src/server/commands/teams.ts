// How players form their teams, and how an organiser moves them.

import { and, eq, type SQL } from "drizzle-orm";
import { quote } from "@/engine";
import { act } from "../accounts/action-log";
import { findPerson, type User } from "../accounts/players";
import {
  addMember,
  findMember,
  type Member,
  requireAdmission,
  requireMember,
} from "../contests/members";
import { goAlone, joinTeam, ownTeamId, placeInTeam } from "../contests/team-moves";
import {
  findTeam,
  isAlone,
  nameTeam,
  requireFree,
  requireRoom,
  requireUnlocked,
  teamName,
} from "../contests/teams";
import type { Context } from "../context";
import { inTransaction } from "../database/database";
import { type Contest, invitations } from "../database/schema";
import { seeContest } from "../queries/visibility";
import { Refusal } from "../refusal";
import { requireActive } from "./submit";

const MOST_INVITATIONS = 20;

/** Runs a player's change to the teams, all or nothing. The first one joins an open contest. */
async function changeTeams(
  context: Context,
  user: User,
  slug: string,
  change: (contest: Contest, member: Member) => void,
): Promise<void> {
  await context.rateLimits.team.spend(String(user.id));
  inTransaction(context.db, () => {
    const { contest } = seeContest(context, user, slug);
    requireUnlocked(contest);
    requireActive(context, user);
    requireAdmission(context, user, contest);
    addMember(context, contest, user);
    change(contest, requireMember(context, contest, user.id));
  });
  context.events.emit("work");
}

function isInvitation(teamId: number, playerId: number): SQL | undefined {
  return and(eq(invitations.teamId, teamId), eq(invitations.playerId, playerId));
}

export function renameTeam(
  context: Context,
  user: User,
  slug: string,
  text: string,
): Promise<void> {
  return changeTeams(context, user, slug, (contest) => {
    const name = teamName(context, text);
    const teamId = ownTeamId(context, contest, user.id);
    if ((findTeam(context, contest, name)?.id ?? teamId) !== teamId) {
      throw new Refusal("conflict", `Another team is called ${quote(name)}.`);
    }
    nameTeam(context, teamId, name);
  });
}

export function invite(context: Context, user: User, slug: string, name: string): Promise<void> {
  const { db } = context;
  return changeTeams(context, user, slug, (contest) => {
    const person = findPerson(context, name);
    const guest = person && findMember(context, contest.ladderId, person.id);
    if (!guest)
      throw new Refusal("not-found", `Nobody called ${quote(name)} has joined this contest.`);
    if (person.id === user.id) throw new Refusal("invalid", "That is you. Name someone else.");
    const teamId = ownTeamId(context, contest, user.id);
    requireFree(context, guest);
    requireRoom(context, contest, teamId);
    db.insert(invitations).values({ teamId, playerId: person.id }).onConflictDoNothing().run();
    const open = db.select().from(invitations).where(eq(invitations.teamId, teamId)).all();
    if (open.length > MOST_INVITATIONS) {
      throw new Refusal(
        "conflict",
        `Your team has ${MOST_INVITATIONS} open invitations. Withdraw one first.`,
      );
    }
  });
}

export function withdrawInvitation(
  context: Context,
  user: User,
  slug: string,
  playerId: number,
): Promise<void> {
  return changeTeams(context, user, slug, (_contest, { teamId }) => {
    if (teamId) context.db.delete(invitations).where(isInvitation(teamId, playerId)).run();
  });
}

export function declineInvitation(
  context: Context,
  user: User,
  slug: string,
  teamId: number,
): Promise<void> {
  return changeTeams(context, user, slug, () => {
    context.db.delete(invitations).where(isInvitation(teamId, user.id)).run();
  });
}

export function acceptInvitation(
  context: Context,
  user: User,
  slug: string,
  teamId: number,
): Promise<void> {
  return changeTeams(context, user, slug, (contest, member) => {
    if (member.teamId === teamId) return;
    if (!context.db.select().from(invitations).where(isInvitation(teamId, user.id)).get()) {
      throw new Refusal(
        "not-found",
        "You have no invitation from that team. It may have been withdrawn.",
      );
    }
    requireFree(context, member);
    requireRoom(context, contest, teamId);
    joinTeam(context, contest, member, teamId);
  });
}

export function leaveOwnTeam(context: Context, user: User, slug: string): Promise<void> {
  return changeTeams(context, user, slug, (contest, member) => {
    if (isAlone(context, member)) throw new Refusal("conflict", "You have no teammates to leave.");
    goAlone(context, contest, member);
  });
}

/** With no `team`, the player goes on alone. */
export function moveToTeam(
  context: Context,
  organiser: User,
  { ladder, playerId, team }: { ladder: string; playerId: number; team?: string },
): void {
  const { contest } = seeContest(context, organiser, ladder);
  requireUnlocked(contest);
  const member = requireMember(context, contest, playerId);
  if (member.player.isTeam) throw new Refusal("invalid", "That is a team. Choose a player.");
  if (!team && isAlone(context, member)) return;
  // A team may be named after a player, and the log keeps no such name.
  const text = `changed the team in “${contest.name}” of`;
  act(context, organiser, { text, subjectId: playerId }, () =>
    team ? placeInTeam(context, contest, member, team) : goAlone(context, contest, member),
  );
}
