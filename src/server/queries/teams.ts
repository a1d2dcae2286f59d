import { and, eq, gt } from "drizzle-orm";
import { type PublicPlayer, publicPlayerById, type User } from "../accounts/players";
import { namesIn } from "../contests/members";
import type { Store } from "../context";
import { formerTeammates, invitations, members } from "../database/schema";
import { latestSubmission } from "../submissions/records";
import { seeContest } from "./visibility";

export interface Team extends PublicPlayer {
  members: PublicPlayer[];
}

export interface OwnTeam {
  /** Null until the user submits a bot, invites someone or is put in a team. */
  team: Team | null;
  /** Those whom it has invited, and who have not answered. */
  invited: PublicPlayer[];
  /** The teams that have invited the user. */
  invitations: Team[];
  /** The teams that the user has left, and whose earlier versions they can still read. */
  formerTeams: PublicPlayer[];
}

export function ownTeam(store: Store, user: User, slug: string): OwnTeam {
  const { db } = store;
  const { id: ladderId, entrantId } = seeContest(store, user, slug);
  const teamId = entrantId === user.id ? null : entrantId;
  const named = ({ id }: { id: number }): PublicPlayer => publicPlayerById(store, id);
  const toTeam = (row: { id: number }): Team => ({
    ...named(row),
    members: namesIn(store, row.id),
  });
  const invited = db
    .select({ id: invitations.playerId })
    .from(invitations)
    .where(eq(invitations.teamId, teamId ?? 0));
  const inviters = db
    .select({ id: invitations.teamId })
    .from(invitations)
    .innerJoin(
      members,
      and(eq(members.playerId, invitations.teamId), eq(members.ladderId, ladderId)),
    )
    .where(eq(invitations.playerId, user.id));
  const left = db
    .select({ id: formerTeammates.teamId })
    .from(formerTeammates)
    .where(and(eq(formerTeammates.playerId, user.id), gt(formerTeammates.lastVersion, 0)));
  return {
    team: teamId ? toTeam({ id: teamId }) : null,
    invited: invited.all().map(named),
    invitations: inviters.all().map(toTeam),
    formerTeams: left
      .all()
      .filter(({ id }) => latestSubmission(store, id, ladderId))
      .map(named),
  };
}
