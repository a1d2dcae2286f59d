// How a member comes into a team and goes out of it. Callers check the deadline.

import { and, eq } from "drizzle-orm";
import { insertTeam, playerById } from "../accounts/players";
import type { Context } from "../context";
import { type Contest, formerTeammates, invitations } from "../database/schema";
import { latestSubmission } from "../submissions/records";
import { addMember, type Member, requireMember, updateMember } from "./members";
import { settleTeam } from "./participation";
import {
  dropFoundersName,
  emptiedTeamsOf,
  findTeam,
  isAlone,
  nameTeam,
  requireRoom,
  requireTeamPlayer,
  teamName,
  unnameTeam,
} from "./teams";

/** A member's team. If they have none, it is founded and named after them. */
export function ownTeamId(context: Context, contest: Contest, playerId: number): number {
  const member = requireMember(context, contest, playerId);
  if (member.teamId) return member.teamId;
  const teamId = insertTeam(context, member.player.name);
  enterTeam(context, contest, member, teamId);
  return teamId;
}

/** Brings an empty team into the contest, with its first member. */
function enterTeam(context: Context, contest: Contest, member: Member, teamId: number): void {
  leaveTeam(context, contest, member);
  const team = playerById(context, teamId);
  if (findTeam(context, contest, team.name)) unnameTeam(context, teamId);
  addMember(context, contest, team);
  joinTeam(context, contest, { ...member, teamId: null }, teamId);
}

export function joinTeam(context: Context, contest: Contest, member: Member, teamId: number): void {
  leaveTeam(context, contest, member);
  const playerId = member.player.id;
  updateMember(context, contest.ladderId, playerId, { teamId });
  for (const table of [invitations, formerTeammates]) {
    context.db
      .delete(table)
      .where(and(eq(table.teamId, teamId), eq(table.playerId, playerId)))
      .run();
  }
  settleTeam(context, teamId, contest.ladderId);
}

/** The versions stay with the team. One that is left empty goes off the board. */
export function leaveTeam(context: Context, contest: Contest, member: Member): void {
  const { teamId, player } = member;
  if (!teamId) return;
  const { db } = context;
  if (isAlone(context, member)) db.delete(invitations).where(eq(invitations.teamId, teamId)).run();
  else dropFoundersName(context, teamId, player);
  const lastVersion = latestSubmission(context, teamId, contest.ladderId)?.version ?? 0;
  db.insert(formerTeammates).values({ teamId, playerId: player.id, lastVersion }).run();
  updateMember(context, contest.ladderId, player.id, { teamId: null });
  settleTeam(context, teamId, contest.ladderId);
}

/** Takes a member out of their team. If they had bots of their own before it, those come back. */
export function goAlone(context: Context, contest: Contest, member: Member): void {
  const hasBots = (teamId: number): boolean =>
    playerById(context, teamId).state !== "deleted" &&
    Boolean(latestSubmission(context, teamId, contest.ladderId));
  const own = emptiedTeamsOf(context, member.player.id).findLast(hasBots);
  if (own) enterTeam(context, contest, member, own);
  else leaveTeam(context, contest, member);
}

/** Puts a member in the team of this name. If there is none, one who is alone brings their own team to it. */
export function placeInTeam(
  context: Context,
  contest: Contest,
  member: Member,
  text: string,
): void {
  const name = teamName(context, text);
  const team = findTeam(context, contest, name);
  if (team && team.id === member.teamId) return;
  requireTeamPlayer(member);
  if (team) {
    requireRoom(context, contest, team.id);
    joinTeam(context, contest, member, team.id);
    return;
  }
  if (!isAlone(context, member)) goAlone(context, contest, member);
  nameTeam(context, ownTeamId(context, contest, member.player.id), name);
}
