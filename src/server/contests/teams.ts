// In a contest of teams every bot is a team's, and a player who is alone has a team of one.

import { and, eq } from "drizzle-orm";
import { quote } from "@/engine";
import { cleanName, nameKey } from "../accounts/names";
import { insertTeam, playerById, updatePlayer } from "../accounts/players";
import { whyReserved } from "../accounts/reserved-names";
import type { Context, Store } from "../context";
import {
  type Contest,
  formerTeammates,
  invitations,
  members,
  type Player,
  players,
} from "../database/schema";
import { Refusal } from "../refusal";
import { latestSubmission } from "../submissions/records";
import { phaseOf } from "./contests";
import { addMember, type Member, requireMember, teammatesIn, updateMember } from "./members";
import { settleTeam } from "./participation";

export function hasTeams({ teamSize }: Contest): boolean {
  return teamSize > 1;
}

export function requireUnlocked(contest: Contest): void {
  if (!hasTeams(contest)) throw new Refusal("invalid", "This contest has no teams.");
  if (phaseOf(contest) === "over")
    throw new Refusal("conflict", "Teams were locked at the deadline.");
}

export function findTeam({ db }: Store, { ladderId }: Contest, name: string): Player | undefined {
  return db
    .select({ team: players })
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .where(
      and(
        eq(members.ladderId, ladderId),
        eq(players.isTeam, true),
        eq(players.nameKey, nameKey(name)),
      ),
    )
    .get()?.team;
}

/** The name as it would be stored, if a team may have it. */
export function teamName(store: Store, text: string): string {
  const name = cleanName(text);
  const reserved = whyReserved(store, name);
  if (reserved) throw new Refusal("conflict", `${reserved} Choose another for the team.`);
  return name;
}

export function nameTeam(store: Store, teamId: number, name: string): void {
  updatePlayer(store, teamId, { name, nameKey: nameKey(name) });
}

/** The wanted name, or if a team has it, the first free one of "Team 1", "Team 2" and so on. */
function freeTeamName(store: Store, contest: Contest, wanted: string): string {
  let name = wanted;
  for (let number = 1; findTeam(store, contest, name); number++) name = `Team ${number}`;
  return name;
}

/** A team that was named after a player does not keep the name once they are gone. */
export function dropFoundersName(
  store: Store,
  contest: Contest,
  teamId: number,
  founder: Player,
): void {
  if (playerById(store, teamId).nameKey !== founder.nameKey) return;
  nameTeam(store, teamId, freeTeamName(store, contest, founder.name));
}

export function isAlone(store: Store, { teamId }: Member): boolean {
  return teamId === null || teammatesIn(store, teamId).length === 1;
}

/** A member's team. If they have none, it is founded and named after them. */
export function ownTeamId(context: Context, contest: Contest, playerId: number): number {
  const member = requireMember(context, contest, playerId);
  if (member.teamId) return member.teamId;
  const teamId = insertTeam(context, freeTeamName(context, contest, member.player.name));
  addMember(context, contest, playerById(context, teamId));
  joinTeam(context, contest, member, teamId);
  return teamId;
}

/** Refuses a member who can't be with others in a team. */
function requireTeamPlayer({ player, status }: Member): void {
  const name = quote(player.name);
  if (player.isOrganiser) {
    throw new Refusal(
      "conflict",
      `${name} is an organiser, who can read all code, and so plays alone.`,
    );
  }
  if (status !== "competing") {
    throw new Refusal("conflict", `${name} is not competing, and so can't team up.`);
  }
}

/** Refuses a member who can't join a team now. */
export function requireFree(store: Store, member: Member): void {
  requireTeamPlayer(member);
  if (!member.teamId || isAlone(store, member)) return;
  const where = `is in the team ${quote(playerById(store, member.teamId).name)} already`;
  throw new Refusal("conflict", `${quote(member.player.name)} ${where}, and can't be in a second.`);
}

/** Refuses a team that can't take one more. */
export function requireRoom(store: Store, contest: Contest, teamId: number): void {
  const team = requireMember(store, contest, teamId);
  requireTeamPlayer(team);
  if (teammatesIn(store, teamId).length < contest.teamSize) return;
  const limit = `a team has at most ${contest.teamSize} players`;
  throw new Refusal("conflict", `The team ${quote(team.player.name)} is full: ${limit}.`);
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
  else dropFoundersName(context, contest, teamId, player);
  const lastVersion = latestSubmission(context, teamId, contest.ladderId)?.version ?? 0;
  db.insert(formerTeammates).values({ teamId, playerId: player.id, lastVersion }).run();
  updateMember(context, contest.ladderId, player.id, { teamId: null });
  settleTeam(context, teamId, contest.ladderId);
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
  if (!isAlone(context, member)) leaveTeam(context, contest, member);
  nameTeam(context, ownTeamId(context, contest, member.player.id), name);
}
