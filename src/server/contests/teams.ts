// In a contest of teams every bot is a team's, and a player who is alone has a team of one.

import { and, eq } from "drizzle-orm";
import { quote } from "@/engine";
import { cleanName, nameKey } from "../accounts/names";
import { playerById, updatePlayer } from "../accounts/players";
import { whyReserved } from "../accounts/reserved-names";
import type { Store } from "../context";
import { lookup, placeholder, prepared } from "../database/prepared";
import {
  type Contest,
  formerTeammates,
  IS_TEAM,
  members,
  type Player,
  players,
} from "../database/schema";
import { Refusal } from "../refusal";
import { phaseOf } from "./contests";
import { type Member, requireMember, teammatesIn } from "./members";

export function hasTeams({ teamSize }: Contest): boolean {
  return teamSize > 1;
}

export function requireUnlocked(contest: Contest): void {
  if (!hasTeams(contest)) throw new Refusal("invalid", "This contest has no teams.");
  if (phaseOf(contest) === "over")
    throw new Refusal("conflict", "Teams were locked at the deadline.");
}

const selectTeam = prepared(({ db }) => {
  const isNamed = and(IS_TEAM, eq(players.nameKey, placeholder("key")));
  const isInContest = and(
    eq(members.ladderId, placeholder("ladderId")),
    eq(members.playerId, players.id),
  );
  return db
    .select({ team: players })
    .from(players)
    .crossJoin(members)
    .where(and(isNamed, isInContest))
    .prepare();
});

export function findTeam(store: Store, { ladderId }: Contest, name: string): Player | undefined {
  return selectTeam(store).get({ ladderId, key: nameKey(name) })?.team;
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

/** Gives a name that no roster would, so that none puts strangers in the team by chance. */
export function unnameTeam(store: Store, teamId: number): void {
  nameTeam(store, teamId, `Unnamed team ${teamId}`);
}

/** A team that was named after a player does not keep the name once they are gone. */
export function dropFoundersName(store: Store, teamId: number, founder: Player): void {
  if (playerById(store, teamId).nameKey === founder.nameKey) unnameTeam(store, teamId);
}

const selectLeftBy = lookup(formerTeammates, "playerId");
const selectLeavers = lookup(formerTeammates, "teamId");

/** Whose a team's work is: its members', or once it is empty, theirs who stayed for its last version. */
export function ownersOfTeam(store: Store, teamId: number): number[] {
  const teammates = teammatesIn(store, teamId);
  if (teammates.length > 0) return teammates.map(({ player }) => player.id);
  const leavers = selectLeavers(store).all({ teamId });
  const last = Math.max(...leavers.map(({ lastVersion }) => lastVersion));
  return leavers.filter(({ lastVersion }) => lastVersion === last).map(({ playerId }) => playerId);
}

/** The teams that a player has left, and whose work is still theirs, as nobody stayed. */
export function emptiedTeamsOf(store: Store, playerId: number): number[] {
  const left = selectLeftBy(store).all({ playerId });
  return left
    .map(({ teamId }) => teamId)
    .filter((teamId) => ownersOfTeam(store, teamId).includes(playerId));
}

export function isAlone(store: Store, { teamId }: Member): boolean {
  return teamId === null || teammatesIn(store, teamId).length === 1;
}

/** Refuses a member who can't be with others in a team. */
export function requireTeamPlayer({ player, status }: Member): void {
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
